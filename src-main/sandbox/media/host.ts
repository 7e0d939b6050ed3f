import { createHash } from 'node:crypto'
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import parseRange from 'range-parser'
import { createFaultPlan, type FaultPlan } from '../service/fault-plan'
import type { World } from '../service/world'
import { sizeOf } from './containers'
import type { MediaFile } from './files'

export interface Line {
  /** Before the first byte of each reply. */
  latencyMs?: number
  /** For each connection. */
  bytesPerSecond?: number
  /** For all connections together. */
  lineBytesPerSecond?: number
}

/**
 * A number answers with that status. `truncated` closes after 60% of the declared length; `truncated-unsized`
 * declares none and ends there as if whole; `unsized` is whole with no length; `stalled` goes silent at 60%;
 * `empty` and `login-page` answer 200 under the file's own type; `ignore-range` answers a range with the whole file.
 */
export type MediaFault =
  number | 'truncated' | 'truncated-unsized' | 'unsized' | 'stalled' | 'empty' | 'login-page' | 'ignore-range'

export interface LoggedMedia extends Partial<MediaFile> {
  at: number
  url: string
  headers: IncomingHttpHeaders
  /** 0 until it is answered. */
  status: number
  bytesSent: number
  /** Requests in progress when it arrived, itself included. */
  concurrent: number
  fault?: MediaFault
}

export interface MediaHost {
  line: Line
  faults: FaultPlan<MediaFault, LoggedMedia>
  serve: (request: IncomingMessage, response: ServerResponse) => void
}

const chunkSize = 64 * 1024
/** A timer that fires late may be made up for within this many milliseconds, so the stated rate holds. */
const catchUp = 20

function* slice(pieces: Buffer[], start: number, end: number): Generator<Buffer> {
  let offset = 0
  for (const piece of pieces) {
    const last = Math.min(piece.length, end - offset)
    for (let from = Math.max(0, start - offset); from < last; from += chunkSize)
      yield piece.subarray(from, Math.min(last, from + chunkSize))
    offset += piece.length
  }
}

/** Books `bytes` on a link that is busy until `freeAt`, and waits until they have crossed it. */
async function cross(link: { freeAt: number }, bytes: number, perSecond: number | undefined): Promise<void> {
  if (!perSecond) return
  link.freeAt = Math.max(link.freeAt, performance.now() - catchUp) + (bytes * 1000) / perSecond
  const wait = link.freeAt - performance.now()
  if (wait >= 1) await sleep(wait)
}

/** On plain `node:http`, because its faults break the rules that a framework keeps. */
export function createMediaHost(world: World, arrived: (logged: LoggedMedia) => void): MediaHost {
  const sharedLine = { freeAt: 0 }
  let inProgress = 0

  async function* paced(chunks: Iterable<Buffer>, logged: LoggedMedia): AsyncGenerator<Buffer> {
    const connection = { freeAt: performance.now() }
    for (const chunk of chunks) {
      await Promise.all([
        cross(connection, chunk.length, host.line.bytesPerSecond),
        cross(sharedLine, chunk.length, host.line.lineBytesPerSecond),
      ])
      logged.bytesSent += chunk.length
      yield chunk
    }
  }

  async function respond(
    request: IncomingMessage,
    response: ServerResponse,
    logged: LoggedMedia,
  ): Promise<void> {
    const link = world.links.read(logged.url)
    Object.assign(logged, link?.file)
    const fault = (logged.fault = host.faults.draw(logged))
    const end = (status: number, body = '', headers = {}): void =>
      void response
        .writeHead((logged.status = status), { 'Content-Type': 'text/plain', ...headers })
        .end(body)
    if (host.line.latencyMs) await sleep(host.line.latencyMs)

    if (!link) return end(403, 'Invalid signature')
    if (world.now() >= link.expiresAt) return end(404, 'Expired')
    const content = world.files.content(link.file)
    if (!content) return end(404, 'Not found')
    if (typeof fault === 'number') return end(fault)
    if (fault === 'empty') return end(200, '', { 'Content-Type': content.type })
    if (fault === 'login-page')
      return end(200, '<!doctype html><title>Sign in</title><h1>Sign in to continue</h1>', {
        'Content-Type': content.type,
      })

    const size = sizeOf(content.pieces)
    const version = JSON.stringify([link.file, size, world.files.revision])
    const etag = `"${createHash('sha1').update(version).digest('hex')}"`
    const { range: asked, 'if-range': ifRange = etag } = request.headers
    const ranges = asked && ifRange === etag && fault !== 'ignore-range' ? parseRange(size, asked) : undefined
    if (ranges === -1) return end(416, '', { 'Content-Range': `bytes */${size}` })
    const range = typeof ranges === 'object' ? ranges[0] : undefined
    const [start, length] = range ? [range.start, range.end - range.start + 1] : [0, size]

    response.writeHead((logged.status = range ? 206 : 200), {
      'Content-Type': content.type,
      'Accept-Ranges': 'bytes',
      ETag: etag,
      ...(!fault?.endsWith('unsized') && { 'Content-Length': length }),
      ...(range && { 'Content-Range': `bytes ${range.start}-${range.end}/${size}` }),
    })
    if (request.method === 'HEAD') return void response.end()
    const breaks = fault === 'truncated' || fault === 'stalled'
    const sent = breaks || fault === 'truncated-unsized' ? Math.floor(length * 0.6) : length
    await pipeline(Readable.from(paced(slice(content.pieces, start, start + sent), logged)), response, {
      end: !breaks,
    })
    // The empty write waits its turn, so everything before it is on the wire when the connection closes.
    if (fault === 'truncated') response.write('', () => response.socket?.end())
  }

  const host: MediaHost = {
    line: {},
    faults: createFaultPlan(),
    serve(request, response) {
      const { url = '', headers } = request
      const logged = { at: world.now(), url, headers, status: 0, bytesSent: 0, concurrent: ++inProgress }
      arrived(logged)
      response.once('close', () => inProgress--)
      respond(request, response, logged).catch(() => response.destroy())
    },
  }
  return host
}
