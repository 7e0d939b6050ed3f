import type { AdKey } from '@contract/records/ad'
import type { Target } from '@renderer/app/feature'
import { db } from '@renderer/app/links/engine'
import { main } from '@renderer/app/links/main'
import { isMac } from '@renderer/app/shortcuts'
import { attempt, showToast } from '@renderer/components/feedback/toasts'
import { plural } from '@renderer/components/format'
import { readCards } from '@renderer/engine/library/read'

export const dragKey = isMac ? 'Option' : 'Alt'

/** Replaces the page's drag with the system's drag of the ads' files. */
export function dragFiles(event: DragEvent, keys: readonly AdKey[]): void {
  event.preventDefault()
  attempt(async () => {
    const lacking = await main('export.drag', { keys: [...keys] })
    if (lacking > 0)
      showToast({ text: `No file on disk for ${plural(lacking, 'ad')}. Keep an ad to download it.` })
    const covers = (await readCards(db, keys)).filter(
      ({ ad, video, picture }) => ad.format === 'video' && !video && picture,
    )
    if (covers.length > 0)
      showToast({
        text: `${plural(covers.length, 'video is', 'videos are')} not on disk yet, so the drag took only the cover.`,
      })
  })
}

/**
 * A drag is either the page's or the system's from its start, and not every system lets a drag of files drop on the
 * window that it came from. So a plain drag stays the page's, for folders and tags, and one that is let go outside
 * the window is answered with how to take the files.
 */
export function onDragAds(event: DragEvent, { keys }: Target): void {
  if (event.altKey) return dragFiles(event, keys)
  const explain = ({ clientX: x, clientY: y }: DragEvent): void => {
    if (x < 0 || y < 0 || x >= innerWidth || y >= innerHeight)
      showToast({ text: `To drop the files in another app, hold ${dragKey} as you start to drag.` })
  }
  addEventListener('dragend', explain, { once: true })
}
