import { Input, MATROSKA, MP4, QTFF, UrlSource, VideoSampleSink, WEBM } from 'mediabunny'

/** The size to draw a picture at, given its own. */
export type Fit = (width: number, height: number) => [number, number]

export const longerSide =
  (side: number): Fit =>
  (width, height) => {
    const scale = side / Math.max(width, height)
    return [Math.ceil(width * scale), Math.ceil(height * scale)]
  }

/** White, so that a transparent picture looks as it would in a feed. */
export function blankSheet(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const sheet = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  if (!sheet) throw new Error('There is no memory left to draw in.')
  sheet.imageSmoothingQuality = 'high'
  sheet.fillStyle = '#fff'
  sheet.fillRect(0, 0, width, height)
  return sheet
}

export async function decodePicture(file: Blob, fit: Fit): Promise<ImageData> {
  const picture = await createImageBitmap(file)
  const size = fit(picture.width, picture.height)
  const sheet = blankSheet(...size)
  sheet.drawImage(picture, 0, 0, ...size)
  picture.close()
  return sheet.getImageData(0, 0, ...size)
}

/** Reads only the parts of the file that it needs. `moments` picks the seconds, given the video's length. */
export async function decodeFrames(
  path: string,
  moments: (duration: number) => number[],
  fit: Fit,
): Promise<ImageData[]> {
  const source = new UrlSource(new URL(path, location.href), {
    getRetryDelay: () => null,
    maxCacheSize: 16 * 2 ** 20,
  })
  const input = new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA] })
  try {
    const track = await input.getPrimaryVideoTrack()
    if (!track) return []
    const start = Math.max(0, await track.getFirstTimestamp())
    const times = moments((await track.computeDuration()) - start).map((moment) => start + moment)
    const frames: ImageData[] = []
    for await (const sample of new VideoSampleSink(track).samplesAtTimestamps(times)) {
      if (!sample) continue
      const size = fit(sample.displayWidth, sample.displayHeight)
      const sheet = blankSheet(...size)
      sample.draw(sheet, 0, 0, ...size)
      sample.close()
      frames.push(sheet.getImageData(0, 0, ...size))
    }
    return frames
  } finally {
    input.dispose()
  }
}
