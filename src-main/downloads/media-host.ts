import { request, type Dispatcher } from 'undici'
import { AppError } from '@contract/failure'
import { isLoopback } from '@contract/service/address'
import { linkLifetime } from '@contract/service/limits'
import { networkFailure } from '../api/network'
import type { Service } from '../api/service'
import type { Connections } from './connections'
import type { Link } from './links'
import { MediaError } from './media-error'

export type Reply = Dispatcher.ResponseData

/** Asks for a link, without the key. Gives a 200, 206 or 416, and throws for anything else. */
export type AskHost = (link: Link, headers: Record<string, string>, signal: AbortSignal) => Promise<Reply>

const maxRedirects = 5
const maxRetryAfter = 60_000

export function header(reply: Reply, name: string): string | undefined {
  const value = reply.headers[name]
  return Array.isArray(value) ? value[0] : value
}

/** Closes a reply that will not be read. */
export function abandon(reply: Reply): void {
  reply.body.on('error', () => undefined).destroy()
}

function allowedAddress(url: URL | null, serviceAddress: string): URL {
  if (url?.protocol === 'https:' && !isLoopback(url)) return url
  if (url && /^https?:$/.test(url.protocol) && isLoopback(url) && isLoopback(new URL(serviceAddress)))
    return url
  throw new MediaError(
    'missing',
    'The service gave an unsafe address for this file, so it was not contacted.',
  )
}

async function saysExpired(reply: Reply): Promise<boolean> {
  let text = ''
  for await (const chunk of reply.body) if ((text += String(chunk)).length > 1024) break
  return /expired/i.test(text)
}

async function refusal(reply: Reply, link: Link): Promise<MediaError> {
  const status = reply.statusCode
  const expired = await saysExpired(reply)
  if (status >= 500 || status === 408 || status === 429) {
    const retryAfter = Math.min(maxRetryAfter, Number(header(reply, 'retry-after')) * 1000 || 0)
    const message = `The service's media server is in trouble (HTTP ${status}). Try again later.`
    return new MediaError(status === 429 ? 'busy' : 'broken', message, retryAfter)
  }
  // A link's age alone never condemns it: the clock may be wrong, and asking is free.
  if (expired || (link.kind !== 'transcript' && Date.now() - link.issuedAt > linkLifetime))
    return new MediaError('expired', 'The link to this file has expired.')
  return new MediaError('missing', `The service's media server does not have this file (HTTP ${status}).`)
}

export function createMediaHost(
  dispatcher: Dispatcher,
  service: () => Service | undefined,
  connections: Connections,
): AskHost {
  return async (link, headers, signal) => {
    const address = service()?.address
    if (address === undefined) throw new AppError('not_connected', 'Connect your account to fetch this file.')
    let url = allowedAddress(URL.parse(link.url), address)
    for (let hops = 0; hops <= maxRedirects; hops++) {
      const reply = await request(url, { dispatcher, headers, signal, bodyTimeout: 0 }).catch(
        (error: unknown) => {
          throw signal.aborted ? signal.reason : networkFailure(error)
        },
      )
      const status = reply.statusCode
      if (status === 200 || status === 206 || status === 416) return reply
      if (status === 429 || status === 503) connections.backOff()
      const location = status >= 300 && status < 400 ? header(reply, 'location') : undefined
      if (location === undefined) throw await refusal(reply, link)
      await reply.body.dump()
      url = allowedAddress(URL.parse(location, url), address)
    }
    throw new MediaError('broken', 'The link to this file keeps redirecting. Try again later.')
  }
}
