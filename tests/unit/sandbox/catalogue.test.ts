import { describe, expect, test } from 'vitest'
import { day, noon, open } from './client'

describe('the default catalogue', () => {
  const { sandbox, call } = open({ brands: undefined, ads: undefined, account: 'demo' })
  const ads = new Map(sandbox.truth().map((ad) => [ad.id, ad]))

  test('has 300 invented brands and 30,000 ads and posts', async () => {
    const { body } = await call('GET /system/freshness')
    expect([body.brands.doc_count, ads.size]).toEqual([300, 30_000])
    expect(body.lag_hours).toBeGreaterThan(0)
    expect([...ads.values()].filter(({ brandId }) => !brandId.endsWith('.example'))).toEqual([])
  })

  test.each([
    'meta-ads/search?',
    'meta-ads/search?status=active',
    'meta-ads/search?sort_by=start_date',
    'meta-ads/search?sort_by=spend',
    'meta-ads/search?sort_by=reach&is_video=true',
    'meta-ads/search?sort_by=rank&sort_order=asc',
    'meta-ads/search?sort_by=active',
    'meta-ads/search?sort_by=scaler',
    'meta-ads/discover?',
    'tiktok-ads/search?',
    'tiktok-ads/search?sort_by=plays',
    'tiktok-ads/search?sort_by=likes',
    'tiktok-ads/search?sort_by=viral',
    'instagram-posts/search?',
    'instagram-posts/search?sort_by=likes',
    'instagram-posts/search?sort_by=viral',
  ])('repeats no creative on the first screen of %s', async (path) => {
    const shown = (await call(`GET /${path}`)).body.data.slice(0, 15).map(({ id }) => ads.get(id)!.creative)
    expect(new Set(shown).size).toBe(15)
  })

  test('gives the demo account 60 different creatives, a shared folder, a placeholder and a board', async () => {
    const saved = []
    for (const { id } of (await call('GET /swipe/ads-folders')).body.data)
      saved.push(...(await call(`GET /swipe/ads-folders/${id}/ads`)).body.data)
    expect(new Set(saved.map(({ id }) => ads.get(id)!.creative)).size).toBe(60)
    const { sections } = (await call('GET /swipe/boards/spring-launch')).body
    const idOf = (name) => sections.find(({ directory }) => directory.name === name).directory.id
    expect((await call(`PATCH /swipe/ads-folders/${idOf('Agency picks')}`, { name: 'Mine' })).status).toBe(
      403,
    )
    expect(
      (await call(`GET /swipe/brands-folders/${idOf('Brands to learn from')}/brands`)).body.unresolved_count,
    ).toBe(1)
  })
})

describe('as the clock moves', () => {
  const options = { brands: 20, ads: 2000 }

  test('ads launch, scale and stop, late videos arrive, and none vanishes or shrinks', () => {
    const { sandbox } = open(options)
    const before = sandbox.truth()
    sandbox.advance(7 * day)
    const after = new Map(sandbox.truth().map((ad) => [ad.key, ad]))
    const changed = (test) => before.filter((old) => test(old, after.get(old.key))).length
    expect(after.size).toBeGreaterThan(before.length)
    expect(changed((old, now) => old.active && !now.active)).toBeGreaterThan(0)
    expect(
      changed((old, now) => now.figures.eu_daily_spend > old.figures.eu_daily_spend * 1.5),
    ).toBeGreaterThan(0)
    expect(changed((old, now) => !old.video && now.video)).toBeGreaterThan(0)
    expect(changed((old, now) => now.figures.eu_total_spend < old.figures.eu_total_spend)).toBe(0)
  })

  test('a day looks the same whichever way the clock reached it', () => {
    const [direct, wandering] = [open(options).sandbox, open(options).sandbox]
    wandering.truth(noon + 40 * day)
    for (const days of [-30, 0, 9])
      expect(wandering.truth(noon + days * day)).toEqual(direct.truth(noon + days * day))
    expect(open({ ...options, seed: 2 }).sandbox.truth()[0].id).not.toBe(direct.truth()[0].id)
  })
})
