import { webFrame } from 'electron'

/** A few screens of cards. */
const manyPictures = 100
const pause = 3000

/**
 * Chromium holds on to what it has loaded, which grows quickly while cards scroll by. Letting go takes a moment, so it
 * waits until the user pauses. Decoded pixels are not freed by this: Chromium caps those, and gives them up on demand.
 */
export function releasePicturesWhenIdle(): void {
  let pictures = 0
  let waiting: ReturnType<typeof setTimeout> | undefined

  function release(): void {
    pictures = 0
    webFrame.clearCache()
  }

  function postpone({ type }: Event): void {
    if (type === 'load') pictures++
    clearTimeout(waiting)
    if (pictures >= manyPictures) waiting = setTimeout(release, pause)
  }

  for (const type of ['load', 'keydown', 'pointermove', 'scroll'])
    document.addEventListener(type, postpone, { capture: true, passive: true })
}
