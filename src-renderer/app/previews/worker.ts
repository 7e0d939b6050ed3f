import PQueue from 'p-queue'
import { mediaPath } from '@contract/media-path'

export interface Preview {
  key: string
  bytes: Uint8Array<ArrayBuffer>
}

/** Sharp on the largest card of a high-density screen. */
const box = { width: 560, height: 700 }

const queue = new PQueue({ concurrency: 1 })
const queued = new Set<string>()

async function makePreview(key: string): Promise<void> {
  const picture = await createImageBitmap(await (await fetch(mediaPath(key, 'picture'))).blob())
  const scale = Math.min(1, box.width / picture.width, box.height / picture.height)
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale))
  const context = canvas.getContext('2d')
  if (!context) return
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture, 0, 0, canvas.width, canvas.height)
  picture.close()

  const bytes = await (await canvas.convertToBlob({ type: 'image/webp', quality: 0.85 })).bytes()
  self.postMessage({ key, bytes } satisfies Preview, { transfer: [bytes.buffer] })
}

self.onmessage = ({ data: key }: MessageEvent<string>): void => {
  if (queued.has(key)) return
  queued.add(key)
  // Newest first: that is what is on screen. A picture that cannot be decoded is shown as it is.
  queue
    .add(() => makePreview(key), { priority: performance.now() })
    .catch(console.warn)
    .finally(() => queued.delete(key))
}
