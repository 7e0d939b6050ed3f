import { AppError } from '@contract/failure'

/** A player rounds times to microseconds, so a seek to a frame's exact start could land on the one before. */
const nudge = 0.001

/** The frame that lies `by` frames from the one on show at `time`, and a time at which it is on show. */
export function stepFrom(
  times: readonly number[],
  time: number,
  by: number,
): { frame: number; time: number } {
  const shown = times.findLastIndex((start) => start <= time + nudge / 10)
  const frame = Math.max(0, Math.min(times.length - 1, Math.max(0, shown) + by))
  return { frame, time: Math.max(0, times[frame] ?? time) + nudge }
}

/** The frame on show, at the video's own size. */
export async function grabFrame(video: HTMLVideoElement, type: string): Promise<Uint8Array<ArrayBuffer>> {
  if (video.readyState < video.HAVE_CURRENT_DATA || video.videoWidth === 0)
    throw new AppError('invalid_input', 'The video has not loaded yet. Try again once it shows.')
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight)
  canvas.getContext('2d')?.drawImage(video, 0, 0)
  return (await canvas.convertToBlob({ type, quality: 0.92 })).bytes()
}

/** Waits for one event of a video. It fails if the video does, or stays silent for long. */
export function videoEvent(video: HTMLVideoElement, name: 'loadeddata' | 'seeked'): Promise<void> {
  const done = new AbortController()
  const signal = AbortSignal.any([done.signal, AbortSignal.timeout(20_000)])
  return new Promise<void>((resolve, reject) => {
    const fail = (): void => reject(new AppError('invalid_input', 'The video could not be read.'))
    video.addEventListener(name, () => resolve(), { signal })
    video.addEventListener('error', fail, { signal })
    signal.addEventListener('abort', fail)
  }).finally(() => done.abort())
}
