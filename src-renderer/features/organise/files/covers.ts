import { mediaPath } from '@contract/media-path'
import type { AdKey } from '@contract/records/ad'
import { fileKey } from '@contract/tables/library'
import { db, engine } from '@renderer/app/links/engine'
import { grabFrame, videoEvent } from '@renderer/components/player/frames'
import { adOfKey } from '@renderer/engine/organise/edit-ads'

/** Videos that this computer cannot decode, or whose cover is being made. Each is tried once a start. */
const tried = new Set<AdKey>()

/** Nothing for a video that cannot be decoded here. */
async function coverOf(ad: AdKey): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const video = Object.assign(document.createElement('video'), { muted: true, src: mediaPath(ad, 'video') })
  try {
    await videoEvent(video, 'loadeddata')
    // The very first frame is often black.
    video.currentTime = Math.min(1, video.duration / 4)
    await videoEvent(video, 'seeked')
    return await grabFrame(video, 'image/jpeg')
  } catch {
    return undefined
  } finally {
    video.removeAttribute('src')
    video.load()
  }
}

/** Gives a cover to each of the user's own videos that lacks one, also those of an import that was interrupted. */
export async function makeCovers(): Promise<void> {
  const ranges = ['local:', 'url:'].map((source) => db.files.where('key').startsWith(source).primaryKeys())
  const files = new Set((await Promise.all(ranges)).flat())
  const bare = [...new Set([...files].map(adOfKey))].filter(
    (ad) => files.has(fileKey(ad, 'video')) && !files.has(fileKey(ad, 'picture')),
  )
  for (const ad of bare) {
    if (tried.has(ad)) continue
    tried.add(ad)
    const bytes = await coverOf(ad)
    if (!bytes) continue
    await engine('files.setCover', ad, bytes)
    tried.delete(ad)
  }
}
