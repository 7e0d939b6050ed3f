import { useEventListener, useRafFn } from '@vueuse/core'
import { shallowRef, watch, type Ref } from 'vue'

/** Videos differ in their frame rates, so a step is a frame at the most common one. */
export const frameLength = 1 / 30

export interface InStep {
  playing: Readonly<Ref<boolean>>
  /** The second that all the videos are at. */
  time: Readonly<Ref<number>>
  toggle: () => void
  /** Pauses there. */
  stopAt: (second: number) => void
  step: (frames: number) => void
}

/** A video that has fallen this far behind is sent to where the others are. */
const driftLimit = 0.3

/** Loops the first `length` seconds of some videos together. None starts a round until all are ready for it. */
export function useInStep(videos: () => HTMLVideoElement[], length: () => number): InStep {
  const playing = shallowRef(true)
  const time = shallowRef(0)
  let lining = true

  const usable = (): HTMLVideoElement[] => videos().filter((video) => video.readyState > 0 && !video.error)

  function lineUp(second: number): void {
    lining = true
    time.value = second
    for (const video of usable()) {
      video.pause()
      video.currentTime = second
    }
  }

  function follow(): void {
    const all = usable()
    if (!playing.value || all.length === 0) return
    if (lining && all.some((video) => video.seeking)) return
    // Playing a video that has ended would restart it. It holds its last frame instead.
    const running = all.filter((video) => !video.ended)
    if (lining) for (const video of running) video.play().catch(() => undefined)
    lining = false

    const now = Math.max(...all.map((video) => video.currentTime))
    if (now >= length() || running.length === 0) return lineUp(0)
    time.value = now
    for (const video of running)
      if (!video.seeking && now - video.currentTime > driftLimit) video.currentTime = now
  }

  function stopAt(second: number): void {
    playing.value = false
    lineUp(Math.max(0, Math.min(length(), second)))
  }

  useRafFn(follow)
  watch(length, () => lineUp(0))
  // A video that has just loaded joins in.
  useEventListener(document, 'loadedmetadata', () => lineUp(playing.value ? 0 : time.value), {
    capture: true,
  })
  // A hidden window draws no frames, so nothing would end the round.
  useEventListener(document, 'visibilitychange', () => lineUp(time.value))

  return {
    playing,
    time,
    stopAt,
    toggle: () => (playing.value ? stopAt(time.value) : void (playing.value = true)),
    step: (frames) => stopAt((Math.round(time.value / frameLength) + frames) * frameLength),
  }
}
