import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { serviceHandlers } from '@main/api/handlers'
import { meteredCount, testKey } from '../../support/sandbox'
import { connect, connectToSandbox } from './connect'

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 })

test('on Starter, a 400-ad folder is read in 4 metered requests with no 429, whatever the jitter', async () => {
  const { sandbox, service, ask } = await connectToSandbox({ tier: 'starter' })
  const folder = sandbox.addFolder({
    name: 'All',
    items: sandbox
      .truth()
      .slice(0, 400)
      .map(({ key }) => key),
  })
  sandbox.inject({ fault: { delayMs: 300 }, rate: 0.4 })
  const pages = await Promise.all(
    [1, 2, 3, 4].map((page) =>
      ask('folders.ads', { folder_id: folder.id, page }, { priority: 'background', purpose: 'sync' }),
    ),
  )
  expect(new Set(pages.flatMap(({ ads }) => ads.map(({ key }) => key))).size).toBe(folder.items.length)
  expect(sandbox.requests.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200])
  expect(meteredCount(sandbox)).toBe(4)
  expect(service.state()).toMatchObject({ plan: 'starter', daily: { limit: 3000, remaining: 2996 } })
})

test('after a restart the plan, spend and field names are known, and no file holds the key', async () => {
  const { sandbox, ask, sent, profile } = await connectToSandbox()
  await ask('meta.search')
  const again = connect(sandbox.url, { profile })
  expect(again.service.state().plan).toBe('agency')
  expect(again.service.spent()).toMatchObject([{ requests: { search: 1 } }])
  expect((await again.ask('meta.search')).ads[0].page.name).toBeTruthy()
  expect(sent('facets.get')).toHaveLength(1)
  expect(connect(sandbox.url, { profile, key: sandbox.addKey() }).service.spent()).toEqual([])
  const folder = join(profile, 'requests')
  for (const name of readdirSync(folder))
    expect(name + readFileSync(join(folder, name))).not.toContain(testKey)
})

test('a search still works when the list of fields is unavailable', async () => {
  const { sandbox, ask, sent } = await connectToSandbox()
  sandbox.inject({ endpoint: 'facets.get', fault: 500, rate: 1 })
  expect((await ask('meta.search')).ads).toHaveLength(100)
  const tries = sent('facets.get').length
  await ask('tiktok.search')
  expect(sent('facets.get')).toHaveLength(tries)
})

test('a shuffled list comes with the call that repeats it', async () => {
  const { ask, linked } = await connectToSandbox()
  for (const first of [['meta.discover'], ['meta.search', { sort_by: 'scaler' }]]) {
    const { ads } = await ask(...first)
    const { endpoint, params } = linked.at(-1).call
    expect(params.seed).toBeTruthy()
    expect((await ask(endpoint, params)).ads.map(({ key }) => key)).toEqual(ads.map(({ key }) => key))
  }
})

test('a request that the service would refuse is never sent', async () => {
  const { sandbox, failure } = await connectToSandbox()
  for (const call of [
    ['meta.search', { min_spend: 5 }],
    ['meta.search', { q: 'a  b  c  d  e  f' }],
    ['meta.search', { page: 101 }],
    ['meta.ad', { id: '..' }],
    ['meta.download', { id: '1', media: 'image' }],
  ])
    expect(await failure(...call)).toMatchObject({ code: 'invalid_input' })
  expect(sandbox.requests).toEqual([])
})

test('callers who ask the same thing pay once, and one giving up does not stop the other', async () => {
  const { ask, failure, sent } = await connectToSandbox()
  const giveUp = new AbortController()
  const first = failure('meta.search', { q: 'a', status: 'active' }, { signal: giveUp.signal })
  const second = ask('meta.search', { status: 'active', q: 'a' })
  giveUp.abort()
  expect(await first).toMatchObject({ code: 'cancelled' })
  expect((await second).paging.page).toBe(1)
  expect(sent('meta.search')).toHaveLength(1)
})

test('asking for what background work is queued for moves it to the front', async () => {
  const { sandbox, ask, failure, sent } = await connectToSandbox({ tier: 'starter' })
  for (let each = 0; each < 13; each++) {
    // Another computer uses the key, past the end of the background's share of this minute.
    await sandbox.fetch('/v1/me', { headers: { 'x-api-key': testKey } })
    sandbox.advance(1100)
  }
  await ask('account.me')
  const queued = failure('system.freshness', {}, { priority: 'background' })
  const askedAt = sandbox.now()
  await ask('system.freshness')
  // Unpromoted, it would have waited for the minute to pass.
  expect(sent('system.freshness')[0].at - askedAt).toBeLessThan(30_000)
  expect(await queued).toBe('no failure')
  expect(sent('system.freshness')).toHaveLength(1)
})

test('a call that was meant for the key before is not sent with the new one', async () => {
  const { service, sent } = await connectToSandbox()
  const { service: before } = await connectToSandbox()
  const call = { endpoint: 'folders.create', params: { kind: 'ads', name: 'Theirs' } }
  const create = (serviceId) =>
    serviceHandlers(() => service)['service.call']({ call, priority: 'user', purpose: 'sync', serviceId })
  await expect(create(before.id)).rejects.toMatchObject({ code: 'cancelled' })
  expect(sent('folders.create')).toEqual([])
  expect(await create(service.id)).toMatchObject({ name: 'Theirs' })
})

test('cancelling a ticket drops what is queued and still delivers what was paid for', async () => {
  const { sandbox, service, sent } = await connectToSandbox()
  const handlers = serviceHandlers(() => service)
  const create = (name) =>
    handlers['service.call']({
      call: { endpoint: 'folders.create', params: { kind: 'ads', name } },
      priority: 'user',
      purpose: 'sync',
      ticket: 't',
    })
  sandbox.inject({ fault: { delayMs: 200 } })
  const outcomes = Promise.allSettled([create('Sent'), create('Queued')])
  await until(() => expect(sandbox.requests).toHaveLength(1))
  handlers['service.cancel']({ ticket: 't' })
  expect(await outcomes).toMatchObject([{ value: { name: 'Sent' } }, { reason: { code: 'cancelled' } }])
  expect(sent('folders.create')).toHaveLength(1)
  await expect(serviceHandlers(() => undefined)['service.call']({})).rejects.toMatchObject({
    code: 'not_connected',
  })
})

test('background work stops at the last tenth, a job at the end, and only the user enters overrun', async () => {
  const { sandbox, service, ask, failure } = await connectToSandbox()
  Object.assign(sandbox.user, { dailyLimit: 30, allowOverrun: true })
  sandbox.setUsed({ daily: 25 })
  const flood = (priority) =>
    Promise.all(
      [1, 2, 3, 4, 5, 6].map((page) => failure('meta.aggregates', { spend_min: page }, { priority })),
    )
  const resetsAt = new Date().setUTCHours(24, 0, 0, 0)
  expect((await flood('background')).at(-1)).toMatchObject({ code: 'quota_reserved', details: { resetsAt } })
  expect(meteredCount(sandbox)).toBe(2)
  expect((await flood('job')).at(-1)).toMatchObject({ code: 'quota_exceeded', details: { resetsAt } })
  expect(meteredCount(sandbox)).toBe(5)
  await ask('meta.aggregates')
  expect(service.state()).toMatchObject({ plan: 'agency', daily: { remaining: 0, overrun: 1 } })
})

test('of the four meanings of 429, only a rate limit is waited out', async () => {
  const { sandbox, ask, failure, sent } = await connectToSandbox()
  sandbox.inject({ endpoint: 'account.me', fault: 429 })
  await ask('account.me')
  const [refused, retried] = sent('account.me')
  expect(retried.at - refused.at).toBeGreaterThanOrEqual(1000)

  const folder_id = sandbox.addFolder({ name: 'Rivals', kind: 'spectre' }).id
  sandbox.user.folderCap = 0
  expect(await failure('folders.create', { kind: 'ads', name: 'A' })).toMatchObject({
    code: 'swipe_folder_quota_exceeded',
  })
  expect(
    await failure('folders.trackBrand', { kind: 'spectre', folder_id, brand_id: sandbox.truth()[0].brandId }),
  ).toMatchObject({ code: 'swipe_item_quota_exceeded', details: { limit: 0 } })
  sandbox.setUsed({ monthly: sandbox.user.monthlyLimit })
  const { code, message, details } = await failure('meta.aggregates')
  expect([code, new Date(details.resetsAt).getUTCDate()]).toEqual(['quota_exceeded', 1])
  expect(message).toMatch(/month/)
  expect(sandbox.requests).toHaveLength(5)
})

test('a read is tried again after a fault, and a write or a purchase is not', async () => {
  const { sandbox, ask, failure, sent } = await connectToSandbox()
  sandbox.inject({ fault: 503 })
  sandbox.inject({ fault: 'lost-reply' })
  expect(await ask('meta.aggregates')).toHaveProperty('count')
  sandbox.inject({ fault: 'lost-reply' })
  expect(await failure('folders.create', { kind: 'ads', name: 'A' })).toMatchObject({ code: 'no_reply' })
  sandbox.inject({ fault: 500 })
  expect(await failure('meta.analyse', { id: '1' })).toMatchObject({ code: 'internal_error' })
  expect(
    ['meta.aggregates', 'folders.create', 'meta.analyse'].map((endpoint) => sent(endpoint).length),
  ).toEqual([3, 1, 1])
})

test('a folder read that began before a write is not passed off as one made after it', async () => {
  const { sandbox, ask, sent } = await connectToSandbox()
  sandbox.inject({ endpoint: 'folders.list', fault: { delayMs: 300 } })
  const before = ask('folders.list', { kind: 'ads' })
  await ask('folders.create', { kind: 'ads', name: 'New' })
  expect((await ask('folders.list', { kind: 'ads' })).folders).toHaveLength(1)
  await before
  expect(sent('folders.list')).toHaveLength(2)
})

test('a wrong key and a revoked key each show as what they are', async () => {
  const { sandbox, failure, states } = await connectToSandbox()
  for (const key of ['wrong', 'two words ✓'])
    expect(await connect(sandbox.url, { key }).failure('account.me')).toMatchObject({
      code: 'invalid_api_key',
    })
  sandbox.revokeKey(testKey)
  expect((await failure('meta.search')).message).toMatch(/revoked/)
  expect(states.at(-1).trouble.code).toBe('revoked_api_key')
})

test('a download that redirects gives the link, which is not followed with the key', async () => {
  const { sandbox, service } = await connectToSandbox()
  sandbox.behaviour.downloads = 'redirect'
  const { id } = sandbox.truth().find(({ platform }) => platform === 'meta')
  const { link } = await service.download(
    { endpoint: 'meta.download', params: { id, media: 'image' } },
    { priority: 'user', purpose: 'downloads' },
  )
  expect(link).toContain(sandbox.mediaUrl)
  expect(sandbox.mediaRequests).toEqual([])
})
