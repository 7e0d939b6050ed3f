import { describe, expect, test } from 'vitest'
import { caller, day, noon, open } from './client'

describe('keys', () => {
  test('a wrong, missing or revoked key gets its own 401', async () => {
    const { sandbox, call } = open()
    expect(await caller(sandbox, 'wrong')('GET /me')).toMatchObject({ status: 401, code: 'invalid_api_key' })
    expect((await sandbox.fetch('/v1/usage')).status).toBe(401)
    expect((await call('GET /me')).body.api_key.prefix).toBe(sandbox.key.slice(0, 12))
    sandbox.revokeKey(sandbox.key)
    expect((await call('GET /me')).body).toEqual({
      error: { code: 'revoked_api_key', message: expect.any(String), details: {} },
    })
  })

  test('an unlinked account has no collections or AI credits, and a deleted user no profile', async () => {
    const { sandbox, call } = open()
    Object.assign(sandbox.user, { linked: false, deleted: true })
    expect(await call('GET /swipe/ads-folders')).toMatchObject({ status: 403, code: 'swipe_not_provisioned' })
    expect(await call('GET /ai-credits')).toMatchObject({ status: 404, code: 'ai_credits_not_provisioned' })
    expect(await call('GET /usage')).toMatchObject({ status: 404, code: 'user_not_found' })
  })
})

describe('rate limits', () => {
  test.each([
    ['starter', 3, 15, 3000, 50_000],
    ['outscaler', 10, 60, 10_000, 200_000],
    ['agency', 30, 200, 50_000, 1_000_000],
  ])('%s allows %i a second and %i a minute', async (tier, perSecond, perMinute, daily, monthly) => {
    const { sandbox, call } = open({ tier })
    for (let sent = 1; sent <= perMinute; sent++) {
      expect((await call('GET /me')).body.quota).toMatchObject({ daily_limit: daily, monthly_limit: monthly })
      if (sent === perSecond)
        expect((await call('GET /me')).details).toEqual({ window: '1s', retry_after: 1 })
      if (sent % perSecond === 0) sandbox.advance(1000)
    }
    const refused = await call('GET /me')
    expect(refused).toMatchObject({ status: 429, code: 'rate_limited', details: { window: '1m' } })
    expect(refused.headers).toMatchObject({
      'x-ratelimit-limit': String(perMinute),
      'x-ratelimit-remaining': '0',
      'x-ratelimit-reset': String(noon / 1000 + 60),
    })
    sandbox.advance(Number(refused.headers['retry-after']) * 1000)
    expect((await call('GET /me')).status).toBe(200)
  })

  test.each([
    ['1h', 300, 5000],
    ['1d', 3000, 13_000],
  ])('Starter stops at its %s window after %i requests', async (window, limit, gap) => {
    const { sandbox, call } = open({ tier: 'starter' })
    for (let sent = 0; sent < limit; sent++, sandbox.advance(gap)) await call('GET /me')
    expect(sandbox.requests.every(({ status }) => status === 200)).toBe(true)
    expect((await call('GET /me')).details.window).toBe(window)
  })

  test('writes pass one a second and five a minute, in separate buckets', async () => {
    const { sandbox, call } = open({ tier: 'agency' })
    for (const name of 'abcde') {
      expect((await call('POST /swipe/ads-folders', { name })).status).toBe(201)
      expect((await call('POST /swipe/ads-folders', { name: 'too soon' })).code).toBe('rate_limited')
      sandbox.advance(1000)
    }
    const sixth = await call('POST /swipe/ads-folders', { name: 'f' })
    expect(sixth.headers).toMatchObject({ 'x-ratelimit-limit': '5', 'retry-after': '55' })
    expect((await call('POST /swipe/brands-folders', { name: 'f' })).status).toBe(201)
  })

  test('a clock that is set back does not lock the key out', async () => {
    const { sandbox, call } = open({ tier: 'starter' })
    for (let sent = 0; sent < 3; sent++) await call('GET /me')
    sandbox.advance(-4 * day)
    expect((await call('GET /me')).status).toBe(200)
  })
})

describe('quota', () => {
  test('a list costs one request and a credit a row, on any of the user’s keys', async () => {
    const { sandbox, call } = open()
    const { headers } = await caller(sandbox, sandbox.addKey())('GET /meta-ads/search?page_size=7')
    expect(headers).toMatchObject({
      'x-credits-used': '7',
      'x-quota-daily-remaining': '49999',
      'x-quota-monthly-remaining': '999999',
      'x-quota-daily-limit': '50000',
      'x-quota-monthly-limit': '1000000',
    })
    expect((await call('GET /usage')).body).toMatchObject({
      daily_used: 1,
      your_daily_used: 1,
      monthly_remaining: 999_999,
      credits_used_today: 7,
      credits_used_this_month: 7,
      overrun_today: 0,
    })
  })

  test('the free endpoints still answer when the quota is spent', async () => {
    const { sandbox, call } = open()
    const { id } = sandbox.addFolder({ name: 'Hooks' })
    const board = sandbox.addBoard({ name: 'Board', folderIds: [id] })
    sandbox.setUsed({ daily: 50_000 })
    const paths = [
      'lookup?q=a',
      'me',
      'usage',
      'ai-credits',
      'facets/niches',
      'system/freshness',
      'swipe/ads-folders',
    ]
    for (const path of [...paths, `swipe/ads-folders/${id}`, `swipe/boards/${board.id}`])
      expect(await call(`GET /${path}`)).toMatchObject({
        status: 200,
        headers: { 'x-quota-charged': 'false' },
      })
    expect(await call('GET /brands')).toMatchObject({
      status: 429,
      code: 'quota_exceeded',
      details: { quota_type: 'daily', limit: 50_000 },
    })
  })

  test('the day resets at midnight UTC and the month on the 1st', async () => {
    const { sandbox, call } = open()
    sandbox.setUsed({ daily: 50_000, monthly: 999_999 })
    sandbox.advance(day / 2 - 1)
    expect((await call('GET /brands')).status).toBe(429)
    sandbox.advance(1)
    expect((await call('GET /brands')).status).toBe(200)
    expect((await call('GET /brands')).details.quota_type).toBe('monthly')
    sandbox.advance(16 * day)
    expect((await call('GET /brands')).status).toBe(200)
  })

  test('with overrun allowed, requests past the limit go through and are counted', async () => {
    const { sandbox, call } = open()
    Object.assign(sandbox.user, { allowOverrun: true, dailyLimit: 1 })
    expect((await call('GET /brands')).headers).not.toHaveProperty('x-quota-overrun')
    expect((await call('GET /brands')).headers).toMatchObject({
      'x-quota-overrun': 'true',
      'x-quota-overrun-daily': '1',
      'x-quota-overrun-monthly': '0',
      'x-quota-daily-remaining': '0',
    })
  })

  test('teammates draw from one pool and see their own share', async () => {
    const { sandbox, call } = open()
    const asTeammate = caller(
      sandbox,
      sandbox.addKey(sandbox.addUser({ leaderId: sandbox.user.id, tier: 'starter' })),
    )
    await call('GET /brands')
    await asTeammate('GET /brands')
    expect((await asTeammate('GET /usage')).body).toMatchObject({
      daily_limit: 50_000,
      daily_used: 2,
      your_daily_used: 1,
      is_teammate: true,
    })
  })
})

describe('AI credits', () => {
  test('an analysis costs 19 for a video and 14 for an image, and a refusal debits nothing', async () => {
    const { sandbox, call } = open({ ads: 200 })
    sandbox.user.aiCredits = 35
    const ads = sandbox.truth().filter(({ platform }) => platform === 'meta')
    const analyse = (isVideo) =>
      call(`POST /meta-ads/${ads.find((ad) => ad.isVideo === isVideo)!.id}/ai-analysis`, {
        force_regenerate: true,
      })
    await analyse(true)
    await analyse(false)
    expect(await analyse(true)).toMatchObject({
      status: 402,
      code: 'insufficient_ai_credits',
      details: { required: 19, used: 33, total: 35, remaining: 2 },
    })
    expect((await call('GET /ai-credits')).body).toMatchObject({ used: 33, is_low: true, is_empty: false })
    sandbox.behaviour.aiAvailable = false
    expect((await call('GET /ai-credits')).status).toBe(503)
  })

  test.each([
    ['ai-analysis', 'ai_analysis_not_found', 19],
    ['transcription', 'transcript_not_found', 1],
  ])('a missing %s can be generated, and then read for free', async (what, code, price) => {
    const { sandbox, call } = open({ ads: 400 })
    const videos = sandbox.truth().filter((ad) => ad.platform === 'meta' && ad.video)
    const replies = await Promise.all(videos.map(({ id }) => call(`GET /meta-ads/${id}/${what}`)))
    const { id } = videos[replies.findIndex((reply) => reply.code === code)]
    await call(`POST /meta-ads/${id}/${what}`)
    expect((await call(`GET /meta-ads/${id}/${what}`)).status).toBe(200)
    expect(sandbox.user.aiCreditsUsed).toBe(price)
  })
})

describe('injected faults', () => {
  test('strike the chosen request of the chosen endpoint, and cost nothing', async () => {
    const { sandbox, call } = open()
    sandbox.inject({ endpoint: 'brands.list', fault: 503, after: 1 })
    for (const path of ['me', 'brands', 'brands', 'brands']) await call(`GET /${path}`)
    expect(sandbox.requests.map(({ status, metered }) => `${status} ${metered}`)).toEqual([
      '200 false',
      '200 true',
      '503 false',
      '200 true',
    ])
  })

  test('a seeded rate strikes the same requests in every run', async () => {
    const run = async () => {
      const { sandbox, call } = open()
      sandbox.inject({ fault: 429, rate: 0.3, seed: 7 })
      for (let sent = 0; sent < 40; sent++) await call('GET /me')
      return sandbox.requests.map(({ status }) => status)
    }
    const statuses = await run()
    expect(new Set(statuses)).toEqual(new Set([200, 429]))
    expect(await run()).toEqual(statuses)
  })

  test('a write whose reply is lost has taken effect', async () => {
    const { sandbox, call } = open()
    sandbox.inject({ fault: 'lost-reply' })
    await expect(call('POST /swipe/ads-folders', { name: 'Hooks' })).rejects.toThrow('fetch failed')
    expect((await call('POST /swipe/ads-folders', { name: 'Hooks' })).status).toBe(409)
  })
})
