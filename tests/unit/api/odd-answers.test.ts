import { once } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { serviceErrors } from '@contract/failure'
import { readRefusal } from '@main/api/errors'
import { testKey } from '../../support/sandbox'
import { connect, serve } from './connect'

const refusal = (code, details = {}, message = 'No.') => ({ error: { code, message, details } })

test('every error code has its own message, in lower or upper case', () => {
  const messages = Object.entries(serviceErrors).map(([code, status]) => {
    const error = readRefusal(status, refusal(code.toUpperCase(), { limit: 5 }))
    expect(error).toMatchObject({ code, details: { limit: 5 } })
    return error.message
  })
  expect(new Set(messages).size).toBe(messages.length)
})

test.each([
  [429, refusal('too_many_requests'), 'rate_limited'],
  [422, { detail: [] }, 'validation_error'],
  [502, undefined, 'service_unavailable'],
  [404, refusal('constructor'), 'refused'],
  [404, undefined, 'bad_reply'],
])('status %i with %j is %s', (status, body, code) => expect(readRefusal(status, body).code).toBe(code))

test('a redirect is not followed, so the key reaches no other host', async () => {
  const elsewhere = await serve((_, reply) => reply.end('{}'))
  const { url } = await serve((_, reply) => reply.writeHead(307, { location: elsewhere.url }).end())
  expect(await connect(url).failure('account.me')).toMatchObject({ code: 'bad_reply' })
  expect(elsewhere.requests).toEqual([])
})

test('a hotel’s sign-in page is not taken for an answer', async () => {
  const { url } = await serve((_, reply) => reply.end('<html>Sign in</html>'))
  expect(await connect(url).failure('account.usage')).toMatchObject({ code: 'bad_reply' })
})

test('a key that the service echoes never reaches the window', async () => {
  const { url } = await serve((_, reply) =>
    reply.writeHead(400).end(JSON.stringify(refusal('validation_error', { testKey }, testKey))),
  )
  const { message, details } = await connect(url).failure('account.me')
  expect(message + JSON.stringify(details)).not.toContain(testKey)
})

test('a reply over 32 MB is refused, whether it says so or never ends', async () => {
  const chunk = Buffer.alloc(1 << 20, ' ')
  const { url } = await serve((_, reply, count) => {
    if (count === 1) return reply.writeHead(200, { 'content-length': 33 << 20 }).write('{')
    reply.on('drain', () => reply.write(chunk)).write(chunk)
  })
  const { failure } = connect(url)
  for (let each = 0; each < 2; each++)
    expect(await failure('account.me')).toMatchObject({ code: 'too_large' })
})

test('offline calls fail at once and use up no allowance, and the trouble clears on return', async () => {
  const { url, server } = await serve((_, reply) => reply.end('{"user_id":"u"}'))
  await once(server.close(), 'close')
  const { service, ask, failure } = connect(url)
  for (let each = 0; each < 20; each++)
    expect(await failure('meta.search')).toMatchObject({ code: 'unreachable' })
  expect(service.state().trouble.code).toBe('unreachable')
  await once(server.listen(new URL(url).port, '127.0.0.1'), 'listening')
  await ask('account.me')
  expect([service.state().trouble, service.spent()]).toEqual([undefined, []])
})

test('a rate limit that would last days is reported instead of waited for', async () => {
  const { url, requests } = await serve((_, reply) => reply.writeHead(429, { 'retry-after': 400_000 }).end())
  const { code, details } = await connect(url).failure('account.me')
  expect([code, requests.length]).toEqual(['rate_limited', 1])
  expect(details.resetsAt).toBeLessThanOrEqual(Date.now() + 86_400_000)
})

test('when the service refuses the fields it listed, the search is made without them', async () => {
  const { url, requests } = await serve(({ url }, reply) => {
    if (url.includes('facets')) return reply.end('{"meta_ads":["id","gone"]}')
    if (url.includes('gone'))
      return reply.writeHead(400).end(JSON.stringify(refusal('invalid_parameter', { parameter: 'fields' })))
    reply.end('{"data":[{"id":"1"}]}')
  })
  const { ask } = connect(`${url}/ads`)
  expect((await ask('meta.search', { q: 'a&b=c' })).ads).toHaveLength(1)
  expect(requests.at(-1).url).toBe('/ads/v1/meta-ads/search?q=a%26b%3Dc&page=1&page_size=100')
  await ask('meta.search')
  expect(requests).toHaveLength(4)
})

test.each([
  ['names another parameter', { parameter: 'seed' }],
  ['lists another parameter', { errors: [{ field: 'query.seed', message: 'Extra fields not permitted' }] }],
])('a refusal that %s is not sent again, and costs later searches no fields', async (_, details) => {
  const { url, requests } = await serve(({ url }, reply) => {
    if (url.includes('facets')) return reply.end('{"meta_ads":["id","language"]}')
    if (!url.includes('seed')) return reply.end('{"data":[]}')
    reply.writeHead(400).end(JSON.stringify(refusal('validation_error', details, 'Unknown fields.')))
  })
  const { ask, failure } = connect(url)
  expect(await failure('meta.search', { seed: 'a' })).toMatchObject({ code: 'validation_error' })
  expect(requests).toHaveLength(2)
  await ask('meta.search')
  expect(requests.at(-1).url).toContain('fields=id%2Clanguage')
})

test('a gateway that gives up on a purchase does not invite paying again', async () => {
  const { url, requests } = await serve((_, reply) => reply.writeHead(504).end('<h1>Gateway Time-out</h1>'))
  const { message } = await connect(url).failure('meta.transcribe', { id: '1' })
  expect([message, requests.length]).toEqual([expect.stringMatching(/may still finish and charge/), 1])
})

test('a page that was paid for is delivered though its links cannot be stored', async () => {
  const { url } = await serve((_, reply) => reply.end('{"data":[{"id":"1","image_url":"https://m.test/1"}]}'))
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  onTestFinished(() => logged.mockRestore())
  const onLinks = () => {
    throw new Error('database or disk is full')
  }
  expect((await connect(url, { onLinks }).ask('meta.search')).ads).toHaveLength(1)
  expect(logged).toHaveBeenCalledOnce()
})
