import { mkdir, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { crc32 } from 'node:zlib'
import { ZipFile } from 'yazl'
import { freePath, putInPlace, type Destination } from './destination'
import { createPaths } from './paths'
import { openZipStreams } from './zip-streams'

// yazl has no option for its checksum, and the one that it brings is JavaScript, slower than a disk.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- `import` would give another copy than yazl's
Object.assign(require('buffer-crc32') as object, { unsigned: crc32 })

/** Writes `<stem>.zip`, numbered if that exists. Media do not shrink, so files are stored as they are. */
export async function openZip(stem: string, signal: AbortSignal): Promise<Destination> {
  const scratch = join(dirname(stem), `.${basename(stem)}.unfinished`)
  await rm(scratch, { recursive: true, force: true })
  await mkdir(scratch)

  const draft = join(scratch, 'draft')
  const zip = new ZipFile() as ZipFile & { entries: unknown[] }
  const { read, output } = openZipStreams(draft)
  const paths = createPaths()
  const tally = { written: 0, bytes: 0, already: 0 }
  /** yazl looks through all its entries for each new one, so those that are done wait here until the end. */
  const done: unknown[] = []
  let reading: { source?: Readable; read: PromiseWithResolvers<void> } | undefined

  zip.on('error', (error: Error) => output.destroy(error))
  const stored = pipeline(zip.outputStream, output, { signal })
  const stopped = stored.catch((error: unknown) => reading?.read.reject(error))

  return {
    scratch,
    async put(name, extension, content) {
      const { path } = await paths.claim(name, extension)
      if (output.destroyed) await stored
      const current: typeof reading = (reading = { read: Promise.withResolvers() })
      zip.addReadStreamLazy(path, { compress: false, size: content.size }, (give) => {
        done.push(...zip.entries.splice(0, zip.entries.length - 1))
        current.source = 'text' in content ? Readable.from(Buffer.from(content.text)) : read(content.file)
        current.source.on('end', current.read.resolve).on('error', current.read.reject)
        give(null, current.source)
      })
      await current.read.promise
      tally.written++
      tally.bytes += content.size
      return path
    },
    async finish() {
      zip.entries = done.concat(zip.entries)
      zip.end()
      await stored
      const path = await freePath(stem, '.zip')
      await putInPlace(draft, path)
      return { path, ...tally }
    },
    async close() {
      reading?.source?.destroy()
      output.destroy()
      await stopped
      await rm(scratch, { recursive: true, force: true, maxRetries: 3 })
    },
  }
}
