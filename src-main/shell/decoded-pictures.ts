import type { WebContents } from 'electron'

/** A few screens of cards. */
const manyPictures = 100
const pause = 3000

/**
 * Chromium keeps hundreds of megabytes of decoded pictures until the system runs short of memory. Once many have been
 * shown and the user pauses, this tells it that memory is short, for which only its debugging protocol has a call.
 * Its low-end mode would cap them too, but changes how the whole app is drawn. It gives the function to call for each
 * picture that is served.
 */
export function freeDecodedPicturesWhenIdle(page: WebContents): () => void {
  let pictures = 0
  let waiting: NodeJS.Timeout | undefined

  async function free(): Promise<void> {
    pictures = 0
    if (page.isDestroyed() || page.debugger.isAttached()) return
    page.debugger.attach()
    try {
      await page.debugger.sendCommand('Memory.simulatePressureNotification', { level: 'critical' })
    } finally {
      if (!page.isDestroyed()) page.debugger.detach()
    }
  }

  function postpone(): void {
    clearTimeout(waiting)
    if (pictures >= manyPictures) waiting = setTimeout(() => void free().catch(console.warn), pause)
  }

  page.on('input-event', postpone)
  return () => {
    pictures++
    postpone()
  }
}
