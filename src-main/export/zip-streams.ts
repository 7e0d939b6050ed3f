import { createWriteStream } from 'node:fs'
import { open } from 'node:fs/promises'
import { finished, Readable, Writable } from 'node:stream'

const chunkBytes = 2 ** 20
/** Less is copied, or small files that wait for a slow drive would each hold a whole buffer. */
const leastLent = chunkBytes / 8

/**
 * The two ends of an archive: files to read into it, and the file that it becomes. A buffer is used again once its
 * chunk is written, because a new one for each chunk costs more than the copying.
 */
export function openZipStreams(path: string): { read: (file: string) => Readable; output: Writable } {
  const spare: Buffer[] = []
  const lent = new WeakMap<Buffer, Buffer>()

  async function* chunksOf(source: string): AsyncGenerator<Buffer> {
    const file = await open(source)
    try {
      for (;;) {
        const buffer = spare.pop() ?? Buffer.allocUnsafeSlow(chunkBytes)
        const { bytesRead } = await file.read(buffer)
        if (bytesRead === 0) return void spare.push(buffer)
        const chunk = buffer.subarray(0, bytesRead)
        if (bytesRead >= leastLent) {
          lent.set(chunk, buffer)
          yield chunk
        } else {
          const copy = Buffer.from(chunk)
          spare.push(buffer)
          yield copy
        }
      }
    } finally {
      await file.close()
    }
  }

  const archive = createWriteStream(path, { highWaterMark: 4 * chunkBytes })
  const output = new Writable({
    write(chunk: Buffer, _, next) {
      const buffer = lent.get(chunk)
      if (archive.write(chunk, () => buffer && spare.push(buffer))) next()
      else archive.once('drain', next)
    },
    final: (next) => finished(archive.end(), next),
    destroy: (error, next) => finished(archive.destroy(), () => next(error)),
  })
  archive.on('error', (error) => output.destroy(error))

  return { read: (file) => Readable.from(chunksOf(file)), output }
}
