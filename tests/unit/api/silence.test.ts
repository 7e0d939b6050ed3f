import { expect, test } from 'vitest'
import { createDispatcher } from '@main/api/network'
import { connect, serve } from './connect'

/** A client whose timeouts run a thousand times faster. `limits` holds them as they were asked for, in seconds. */
function impatient(url) {
  const limits = []
  const dispatcher = createDispatcher({ resolveProxy: async () => 'DIRECT' }).compose(
    (dispatch) => (options, handler) => {
      const [headersTimeout, bodyTimeout] = [options.headersTimeout / 1000, options.bodyTimeout / 1000]
      limits.push(headersTimeout)
      return dispatch({ ...options, headersTimeout, bodyTimeout }, handler)
    },
  )
  return { limits, ...connect(url, { dispatcher }) }
}

test('a service that goes silent, before or during its answer, is given up on and not paid twice', async () => {
  const { url, requests } = await serve(({ url }, reply) => {
    if (url.includes('tiktok')) reply.write('{"window":')
  })
  const { service, failure, limits } = impatient(url)
  const [before, during, purchase] = await Promise.all([
    failure('meta.aggregates'),
    failure('tiktok.aggregates'),
    failure('meta.analyse', { id: '1' }),
  ])
  for (const failed of [before, during, purchase])
    expect(failed).toMatchObject({ code: 'no_reply', details: { timedOut: true } })
  expect(purchase.message).toMatch(/may still finish and charge/)
  expect(limits).toEqual([45, 45, 360])
  expect(requests).toHaveLength(3)
  expect(service.spent()).toMatchObject([{ requests: { search: 3 } }])
})

test('disconnecting does not wait for a connection that never opens', { timeout: 5000 }, async () => {
  const { url } = await serve((_, reply) => reply.end())
  const connecting = Promise.withResolvers()
  const resolveProxy = () => new Promise<string>(() => connecting.resolve(true))
  const { service, failure } = connect(url, { dispatcher: createDispatcher({ resolveProxy }) })
  const failed = failure('account.me')
  await connecting.promise
  await service.close()
  expect(await failed).toMatchObject({ code: 'cancelled' })
})
