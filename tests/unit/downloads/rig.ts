import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, vi } from 'vitest'
import { createDispatcher } from '@main/api/network'
import type { MediaLinks } from '@main/api/service'
import { createDownloads } from '@main/downloads'
import { libraryFolder, picture } from '../library/library-folder'

export const day = 24 * 60 * 60 * 1000
export const search = { endpoint: 'meta.search', params: { page: 1, page_size: 100 } } as const

export function png(seed: string, size = 200) {
  return Buffer.concat([picture(''), Buffer.alloc(size, seed)])
}

export function mp4(seed: string, size = 1000) {
  const box = (name: string, content: Buffer) => {
    const header = Buffer.from(`....${name}`)
    header.writeUInt32BE(content.length + 8)
    return Buffer.concat([header, content])
  }
  const brands = Buffer.from('isom\0\0\0\0isomavc1')
  return Buffer.concat([
    box('ftyp', brands),
    box('moov', Buffer.alloc(16)),
    box('mdat', Buffer.alloc(size, seed)),
  ])
}

export const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex')

export function linksOf(key: string, links: Partial<MediaLinks>): MediaLinks {
  return { key, picture: [], thumbnail: [], hdVideo: [], sdVideo: [], transcript: [], ...links }
}

export const until = <Found>(check: () => Found) => vi.waitUntil(check, { timeout: 30_000, interval: 10 })

/** Time still passes, and a test can also jump ahead. */
export function fakeClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
}

/** Runs a fake clock fast until `check` holds. */
export function hurryUntil(check: () => unknown) {
  return until(() => check() || void vi.advanceTimersByTime(1000))
}

export type Answer = (response: ServerResponse, request: IncomingMessage) => unknown

export function file(bytes: Buffer, etag = `"${sha256(bytes)}"`): Answer {
  return (response, { headers }) => {
    const range = (headers['if-range'] ?? etag) === etag && /^bytes=(\d+)-(\d*)/.exec(headers.range ?? '')
    if (!range) return response.writeHead(200, { etag, 'content-length': bytes.length }).end(bytes)
    const part = bytes.subarray(Number(range[1]), range[2] ? Number(range[2]) + 1 : undefined)
    const span = `bytes ${range[1]}-${Number(range[1]) + part.length - 1}/${bytes.length}`
    response.writeHead(206, { etag, 'content-length': part.length, 'content-range': span }).end(part)
  }
}

/** Promises all of `bytes`, sends some, and then hangs up or falls silent. */
export function beginning(bytes: Buffer, sent: number, then: 'hang up' | 'fall silent'): Answer {
  return (response) => {
    response.writeHead(200, { etag: `"${sha256(bytes)}"`, 'content-length': bytes.length })
    response.write(bytes.subarray(0, sent), () => then === 'hang up' && response.socket?.end())
  }
}

export const status =
  (code: number, body: string | Buffer = '', headers = {}): Answer =>
  (response) =>
    response.writeHead(code, headers).end(body)

export const expired = status(404, 'Expired')

export async function startHost() {
  const routes = new Map<string, Answer[]>()
  const requests: IncomingMessage[] = []
  const open = new Set<ServerResponse>()
  const server = createServer((request, response) => {
    requests.push(request)
    open.add(response.on('close', () => open.delete(response)))
    const answers = routes.get(request.url!) ?? [status(404)]
    ;(answers.length > 1 ? answers.shift()! : answers[0]!)(response, request)
  })
  const start = (port: number) => once(server.listen(port, '127.0.0.1'), 'listening')
  const stop = () => server.close().closeAllConnections()
  await start(0)
  onTestFinished(stop)
  const { port } = server.address() as AddressInfo
  const origin = `http://127.0.0.1:${port}`
  return {
    origin,
    requests,
    open,
    stop,
    restart: () => start(port),
    /** A link that gives these answers in turn, and then the last one for ever. */
    link(...answers: (Answer | Buffer)[]) {
      const path = `/${routes.size}`
      routes.set(
        path,
        answers.map((answer) => (Buffer.isBuffer(answer) ? file(answer) : answer)),
      )
      return origin + path
    },
  }
}

/** Downloads over a real library and a loopback media host. `service` holds what a test wants the API to do. */
export async function startRig() {
  const { home, open } = libraryFolder()
  const real = await open()
  const library = { ...real, freeBytes: async () => 2 ** 40 }
  const host = await startHost()
  const dispatcher = createDispatcher({ resolveProxy: async () => 'DIRECT' })
  const events: [string, unknown][] = []
  const profile = join(home, 'downloads')
  const create = () =>
    createDownloads({
      profile,
      library,
      dispatcher,
      service: () => (rig.connected ? rig.service : undefined) as never,
      emit: (name, payload) => events.push([name, payload]),
    })
  const rig = {
    real,
    library,
    host,
    events,
    profile,
    dispatcher,
    connected: true,
    service: { address: host.origin, call: vi.fn(), download: vi.fn() },
    downloads: undefined as unknown as ReturnType<typeof create>,
    async restart(meanwhile?: () => unknown) {
      await rig.downloads.close()
      await meanwhile?.()
      rig.downloads = create()
    },
    see: (key: string, links: Partial<MediaLinks>) =>
      rig.downloads.rememberLinks([linksOf(key, links)], search),
    want: (job: string, keys: string[], roles = ['picture'], more = {}) =>
      rig.downloads.operations['downloads.want']({
        job,
        wants: keys.map((key) => ({ key, roles: roles as never, ...more })),
      }),
    control: (job: string, action) => rig.downloads.operations['downloads.control']({ job, action }),
    job: (job: string) => rig.downloads.state().jobs[job]!,
    isOver(job: string) {
      const { total, done, failed, deferred } = rig.job(job)
      return done + failed + deferred === total
    },
    problems: () => rig.downloads.operations['downloads.problems']({}),
    staged: () => readdirSync(library.stagingFolder()).filter((name) => name.startsWith('download-')),
    serve: (key: string, role, init?: RequestInit) =>
      rig.downloads.serve(key, role, new Request('http://app/media', init)),
    expectKept(key: string, role, bytes: Buffer) {
      const kept = library.findFile(key, role)!
      expect(kept.hash).toBe(sha256(bytes))
      expect(readFileSync(kept.absolutePath).equals(bytes)).toBe(true)
    },
  }
  rig.downloads = create()
  onTestFinished(async () => {
    await rig.downloads.close()
    await dispatcher.destroy()
  })
  return rig
}

export const adKeys = (count: number, from = 0) => Array.from({ length: count }, (_, n) => `meta:${from + n}`)
