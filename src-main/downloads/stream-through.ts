import { fileTypeFromBuffer } from 'file-type'
import { urgency } from './connections'
import { mediaHeaders, responseBody } from './file-response'
import type { Link } from './links'
import { MediaError } from './media-error'
import { abandon, header, type Reply } from './media-host'
import { withFirstWorking, type LookParts } from './picture-fetch'

type StreamedRole = 'video' | 'transcript'

const sniffLength = 64

async function readHead(chunks: AsyncIterator<Buffer>): Promise<Buffer> {
  let head = Buffer.alloc(0)
  while (head.length < sniffLength) {
    const next = await chunks.next()
    if (next.done) break
    head = Buffer.concat([head, next.value])
  }
  return head
}

/** A file's beginning shows its type. A later range is labelled as the service's videos are, never as it claims. */
async function typeOf(role: StreamedRole, reply: Reply, head: Buffer): Promise<string> {
  if (!/^bytes 0-|^$/.test(header(reply, 'content-range') ?? '') || head.length < 12)
    return role === 'video' ? 'video/mp4' : 'application/json'
  if (role === 'transcript' && /^\s*[{[]/.test(head.toString())) return 'application/json'
  const found = role === 'video' ? await fileTypeFromBuffer(head) : undefined
  if (found?.mime.startsWith('video/')) return found.mime
  throw new MediaError('broken', `What arrived was not a ${role}.`)
}

async function relay(parts: LookParts, link: Link, role: StreamedRole, request: Request): Promise<Response> {
  const { signal } = request
  const range = request.headers.get('range')
  const connection = await parts.connections.acquire({ urgency: urgency.awaited, signal })
  let reply: Reply | undefined
  try {
    const answer = (reply = await parts.askHost(link, range ? { range } : {}, signal))
    answer.body.once('close', connection.release)
    const passed: Record<string, string> = {}
    for (const name of answer.statusCode === 416 ? ['content-range'] : ['content-range', 'content-length']) {
      const value = header(answer, name)
      if (value !== undefined) passed[name] = value
    }
    if (answer.statusCode === 416) {
      abandon(answer)
      return new Response(null, { status: 416, headers: passed })
    }
    const chunks = answer.body[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>
    const head = await readHead(chunks)
    const type = await typeOf(role, answer, head)
    const body = responseBody(chunks, () => abandon(answer), request, head)
    const headers = { ...mediaHeaders(type), ...passed }
    return new Response(body, { status: answer.statusCode, headers })
  } catch (error) {
    if (reply) abandon(reply)
    connection.release()
    throw error
  }
}

/** Plays a video, or reads a transcript, that is not kept. Nothing is stored. */
export function streamThrough(
  parts: LookParts,
  key: string,
  role: StreamedRole,
  request: Request,
): Promise<Response> {
  const candidates = parts.links.find(key, role)?.links ?? []
  return withFirstWorking(parts.links, key, candidates, (link) => relay(parts, link, role, request))
}
