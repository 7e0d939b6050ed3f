import type { Dispatcher } from 'undici'
import { AppError } from '@contract/failure'
import { endpoints, type Call, type Endpoint } from '@contract/service/endpoints'
import { parseJson } from './read/reply'
import { toHttp } from './request'
import { minute, second } from './schedule/windows'
import type { ServiceOptions } from './service'

const largestReply = 32 * 1024 * 1024
const answerTimeout = 45 * second
const generatingTimeout = 6 * minute

type Connection = Pick<ServiceOptions, 'address' | 'key' | 'dispatcher'>

/** Sends one request. This is the only place where the key is used, and no redirect is followed from it. */
export function send(
  { address, key, dispatcher }: Connection,
  call: Call,
  signal: AbortSignal,
): Promise<Dispatcher.ResponseData> {
  const { reply, spendsAiCredits }: Endpoint = endpoints[call.endpoint]
  const { method, path, body } = toHttp(call)
  const { origin, pathname } = new URL(address)
  const timeout = spendsAiCredits ? generatingTimeout : answerTimeout
  return dispatcher.request({
    origin,
    path: pathname.replace(/\/$/, '') + path,
    method,
    body,
    headers: {
      'x-api-key': key,
      accept: reply === 'media' ? '*/*' : 'application/json',
      'user-agent': 'Swipekeep',
      ...(body && { 'content-type': 'application/json' }),
    },
    signal,
    headersTimeout: timeout,
    bodyTimeout: timeout,
  })
}

export function discard({ body }: Dispatcher.ResponseData): void {
  body.on('error', () => undefined).destroy()
}

/** The body as JSON, or undefined if it is something else. Should the service echo the key, it is taken out. */
export async function readBody(response: Dispatcher.ResponseData, key: string): Promise<unknown> {
  const tooLarge = (): AppError => {
    discard(response)
    return new AppError(
      'too_large',
      'The service’s answer is over 32 MB, too much to read. Ask for less at once.',
    )
  }
  if (Number(response.headers['content-length']) > largestReply) throw tooLarge()
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of response.body as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > largestReply) throw tooLarge()
    chunks.push(chunk)
  }
  const text = new TextDecoder().decode(Buffer.concat(chunks))
  // A short key, as a sandbox may have, could be an ordinary word of the reply.
  return parseJson(key.length >= 16 ? text.replaceAll(key, '[key]') : text)
}
