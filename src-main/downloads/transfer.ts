import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createWriteStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { finished } from 'node:stream/promises'
import { hashFile } from '../library/disk'
import type { Connection } from './connections'
import { isWhole } from './container'
import { MediaError } from './media-error'
import { abandon, header, type Reply } from './media-host'

/** The flushed beginning of a file, and what identifies its source. */
export interface Unfinished {
  size: number
  total: number
  /** For `If-Range`: a strong ETag, or a date. */
  validator: string
  url: string
}

export interface Transfer {
  url: string
  ask: (headers: Record<string, string>) => Promise<Reply>
  /** Released as soon as the last byte is read, before the disk has caught up. */
  connection: Connection
  /** Ends the transfer, which itself uses it when the host falls silent. */
  stop: AbortController
  path: string
  maxBytes: number
  flush: boolean
  /** Where to resume. After a failure, it holds where the next transfer can. */
  unfinished?: Unfinished
  onBytes?: (bytes: number) => void
}

export interface Received {
  hash: string
  size: number
  /** The whole of a small file, which spares reading it back. */
  bytes?: Buffer
}

const smallFileBytes = 512 * 1024
const idleTimeout = 30_000
const cutShort = 'The file stopped arriving before its end. Try again.'

function tooLarge(maxBytes: number): MediaError {
  const limit = maxBytes >= 2 ** 30 ? `${maxBytes / 2 ** 30} GB` : `${maxBytes / 2 ** 20} MB`
  return new MediaError('refused', `The file is larger than ${limit}, the most that Swipekeep downloads.`)
}

function validatorOf(reply: Reply): string | undefined {
  const etag = header(reply, 'etag')
  return etag?.startsWith('"') ? etag : header(reply, 'last-modified')
}

async function resumePoint({ unfinished, url, path }: Transfer): Promise<Unfinished | undefined> {
  // A date says nothing about a file at another address.
  if (!unfinished || (unfinished.url !== url && !unfinished.validator.startsWith('"'))) return undefined
  const onDisk = await stat(path).catch(() => undefined)
  return onDisk && onDisk.size >= unfinished.size ? unfinished : undefined
}

/** Asks for the rest of the file, or for all of it when the rest would not fit the beginning. */
async function begin(transfer: Transfer): Promise<{ reply: Reply; offset: number }> {
  const from = await resumePoint(transfer)
  if (from) {
    const reply = await transfer.ask({ range: `bytes=${from.size}-`, 'if-range': from.validator })
    if (reply.statusCode === 200) return { reply, offset: 0 }
    const fits =
      header(reply, 'content-range') === `bytes ${from.size}-${from.total - 1}/${from.total}` &&
      (validatorOf(reply) ?? from.validator) === from.validator
    if (reply.statusCode === 206 && fits) return { reply, offset: from.size }
    abandon(reply)
  }
  const reply = await transfer.ask({})
  if (reply.statusCode === 200) return { reply, offset: 0 }
  abandon(reply)
  throw new MediaError('broken', cutShort)
}

/** Aborts when the host has sent nothing for a while. Time spent waiting for the disk does not count. */
function watchSilence(stop: AbortController): {
  heard: () => void
  excuse: (wait: Promise<unknown>) => Promise<void>
  end: () => void
} {
  let excused = false
  const timer = setTimeout(() => {
    if (!excused)
      stop.abort(new MediaError('broken', "The service's media server stopped answering. Try again."))
  }, idleTimeout)
  return {
    heard: () => timer.refresh(),
    async excuse(wait) {
      excused = true
      await wait
      excused = false
      timer.refresh()
    },
    end: () => clearTimeout(timer),
  }
}

/** Streams a whole file to `path`, hashing it on the way. */
export async function receive(transfer: Transfer): Promise<Received> {
  const { connection, stop, path, maxBytes } = transfer
  const silence = watchSilence(stop)
  const letGo = (): void => {
    silence.end()
    connection.release()
  }
  const { reply, offset } = await begin(transfer).catch((error: unknown) => {
    letGo()
    throw error
  })
  const declared = header(reply, 'content-length')
  const total =
    offset > 0 ? transfer.unfinished?.total : declared === undefined ? undefined : Number(declared)
  const validator = offset > 0 ? transfer.unfinished?.validator : validatorOf(reply)
  transfer.unfinished = undefined

  const file = createWriteStream(path, {
    flags: offset > 0 ? 'r+' : 'w',
    start: offset,
    highWaterMark: 1024 * 1024,
    flush: transfer.flush,
  })
  const written = finished(file)
  written.catch((error: unknown) => stop.abort(error))
  const close = (): void => abandon(reply)
  stop.signal.addEventListener('abort', close)
  const hash = createHash('sha256')
  let size = offset
  let chunks: Buffer[] | undefined = offset === 0 && (total ?? 0) <= smallFileBytes ? [] : undefined
  let failure: Error | undefined
  try {
    stop.signal.throwIfAborted()
    if (total !== undefined && total > maxBytes) throw tooLarge(maxBytes)
    for await (const chunk of reply.body as AsyncIterable<Buffer>) {
      if (size + chunk.length > maxBytes) throw tooLarge(maxBytes)
      size += chunk.length
      if (size > smallFileBytes) chunks = undefined
      chunks?.push(chunk)
      silence.heard()
      transfer.onBytes?.(chunk.length)
      if (offset === 0) hash.update(chunk)
      connection.count(chunk.length)
      if (!file.write(chunk) && size !== total)
        await silence.excuse(once(file, 'drain', { signal: stop.signal }))
    }
    if (size === 0 || (total !== undefined && size !== total)) throw new MediaError('broken', cutShort)
  } catch (error) {
    close()
    const cause = (stop.signal.aborted ? stop.signal.reason : error) as Error
    failure = cause instanceof MediaError ? cause : new MediaError('broken', cutShort)
  }
  letGo()
  file.end()
  await written
  if (failure) {
    if (validator !== undefined && total !== undefined && size > 0 && size < total)
      transfer.unfinished = { size, total, validator, url: transfer.url }
    throw failure
  }
  if (total === undefined && !(await isWhole(path, size))) throw new MediaError('broken', cutShort)
  return {
    hash: offset > 0 ? await hashFile(path) : hash.digest('hex'),
    size,
    bytes: chunks && Buffer.concat(chunks),
  }
}
