import { useEventListener, useLocalStorage, useRafFn } from '@vueuse/core'
import { shallowRef, watch, watchEffect, type Ref } from 'vue'
import { AppError } from '@contract/failure'
import { stepFrom } from './frames'

export const speeds = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2]

// These hold from one video to the next.
export const muted = useLocalStorage('player.muted', false)
export const looping = useLocalStorage('player.loop', true)
export const speed = shallowRef(1)

export function changeSpeed(by: number): void {
  speed.value = speeds[speeds.indexOf(speed.value) + by] ?? speed.value
}

/** The state of one video element, and what the user can do to it. */
export interface Transport {
  playing: Readonly<Ref<boolean>>
  time: Readonly<Ref<number>>
  /** 0 until the video has said. */
  duration: Readonly<Ref<number>>
  /** Counted from 1, while the user steps by frame. */
  frame: Readonly<Ref<{ at: number; of: number } | undefined>>
  toggle: () => void
  seek: (time: number) => void
  skip: (seconds: number) => void
  step: (by: number) => Promise<void>
}

export function useTransport(video: Readonly<Ref<HTMLVideoElement | null>>): Transport {
  const playing = shallowRef(false)
  const time = shallowRef(0)
  const duration = shallowRef(0)
  const frame = shallowRef<{ at: number; of: number }>()
  let frameTimes: Promise<number[]> | undefined

  function read(): void {
    const element = video.value
    playing.value = element?.paused === false
    time.value = element?.currentTime ?? 0
    duration.value = element && Number.isFinite(element.duration) ? element.duration : 0
    if (playing.value) frame.value = undefined
  }
  useEventListener(video, ['play', 'pause', 'timeupdate', 'seeking', 'durationchange'], read)
  // `timeupdate` comes only four times a second, too seldom for a smooth bar.
  const smooth = useRafFn(read, { immediate: false, fpsLimit: 30 })
  watch(playing, (now) => (now ? smooth.resume() : smooth.pause()))
  watch(video, () => {
    frameTimes = frame.value = undefined
    read()
  })
  watchEffect(() => {
    if (!video.value) return
    video.value.muted = muted.value
    video.value.loop = looping.value
    video.value.defaultPlaybackRate = video.value.playbackRate = speed.value
  })

  function seek(to: number): void {
    if (!video.value) return
    frame.value = undefined
    time.value = video.value.currentTime = Math.max(0, Math.min(duration.value || to, to))
  }

  async function step(by: number): Promise<void> {
    const element = video.value
    if (!element) return
    element.pause()
    frameTimes ??= import('./frame-times').then(({ readFrameTimes }) => readFrameTimes(element.src))
    const times = await frameTimes.catch(() => [])
    if (element !== video.value) return
    if (times.length === 0) {
      frameTimes = undefined
      throw new AppError(
        'invalid_input',
        'The frames of this video could not be listed. Drag the bar instead.',
      )
    }
    const next = stepFrom(times, element.currentTime, by)
    element.currentTime = next.time
    frame.value = { at: next.frame + 1, of: times.length }
  }

  return {
    playing,
    time,
    duration,
    frame,
    step,
    toggle: () => {
      // A refusal to play shows through the error event.
      if (video.value?.paused) video.value.play().catch(() => undefined)
      else video.value?.pause()
    },
    seek,
    skip: (seconds) => seek(time.value + seconds),
  }
}
