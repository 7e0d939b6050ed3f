import { open } from 'node:fs/promises'
import parseRange from 'range-parser'

/** Media come from other people's servers, so they are never sniffed and never run as a page. */
export function mediaHeaders(type: string): Record<string, string> {
  return {
    'content-type': type,
    'accept-ranges': 'bytes',
    'x-content-type-options': 'nosniff',
    'content-security-policy': "sandbox; default-src 'none'; style-src 'unsafe-inline'",
  }
}

/**
 * Reads `chunks` as the page asks for them, and calls `close` when it stops reading or gives up the request.
 * `Readable.toWeb` can throw out of a callback when it is cancelled, which a player does at every seek.
 */
export function responseBody(
  chunks: AsyncIterator<Buffer>,
  close: () => void,
  request: Request,
  head?: Buffer,
): ReadableStream<Uint8Array> {
  if (request.signal.aborted) close()
  request.signal.addEventListener('abort', close, { once: true })
  return new ReadableStream({
    start: (controller) => head && controller.enqueue(head),
    async pull(controller) {
      const next = await chunks.next()
      if (next.done) controller.close()
      else controller.enqueue(next.value)
    },
    cancel: close,
  })
}

/** Answers with a file or the range of it that was asked for. Undefined when the file cannot be opened. */
export async function fileResponse(
  path: string,
  type: string,
  request: Request,
): Promise<Response | undefined> {
  const file = await open(path).catch(() => undefined)
  if (!file) return undefined
  const { size } = await file.stat()
  const headers = mediaHeaders(type)
  const ranges = parseRange(size, request.headers.get('range') ?? '', { combine: true })
  if (ranges === -1) {
    await file.close()
    return new Response(null, { status: 416, headers: { ...headers, 'content-range': `bytes */${size}` } })
  }
  // A malformed header, or one that asks for several pieces, may be answered with the whole file.
  const range = ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined
  if (range) headers['content-range'] = `bytes ${range.start}-${range.end}/${size}`
  headers['content-length'] = String(range ? range.end - range.start + 1 : size)
  const stream = file.createReadStream({ ...range, highWaterMark: 256 * 1024 })
  const body = responseBody(stream[Symbol.asyncIterator](), () => stream.destroy(), request)
  return new Response(body, { status: range ? 206 : 200, headers })
}
