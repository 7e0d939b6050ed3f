import { expect, test } from 'vitest'
import { parseAdLink } from '@contract/records/links'
import { endpoints } from '@contract/service/endpoints'
import { meteredCount } from '../../support/sandbox'
import { connectToSandbox } from './connect'

test.each(['specified', 'recorded'])(
  'every endpoint answers with records, in the %s row form',
  async (rows) => {
    const { sandbox, service, ask: askOnce, linked } = await connectToSandbox({ rows })
    sandbox.user.trackedBrandCap = 5
    const called = new Set()
    async function ask(endpoint, params?) {
      called.add(endpoint)
      const reply = await askOnce(endpoint, params)
      expect(JSON.stringify(reply)).not.toContain(sandbox.mediaUrl)
      return reply
    }
    const truth = new Map(sandbox.truth().map((ad) => [ad.key, ad]))
    function expectTrue(ads) {
      expect(ads.length).toBeGreaterThan(0)
      expect(new Set(ads.map(({ key }) => key)).size).toBe(ads.length)
      for (const ad of ads) {
        const real = truth.get(ad.key)
        expect(ad.brands.length).toBeGreaterThan(0)
        expect([ad.status === 'active', ad.format === 'video']).toEqual([
          real.platform === 'meta' && real.active,
          real.isVideo,
        ])
        expect(ad.metrics.spend).toBe(real.figures.eu_total_spend)
        expect(ad.startedAt).toBeGreaterThan(0)
        if (ad.source === 'meta') expect(ad.startedAt).toBe(real.startedAt)
        expect(ad.sourceUrl).toBe(parseAdLink(real.url).url)
        expect(ad.webUrl).toContain(ad.id)
      }
    }

    expect(await ask('account.me')).toMatchObject({ userId: sandbox.user.id, dailyLimit: 50_000 })
    expect((await ask('account.aiCredits')).total).toBe(sandbox.user.aiCredits)
    expect((await ask('system.freshness')).sources.brands.count).toBe(12)
    expect((await ask('facets.get', { name: 'niches' })).items).toContainEqual({ name: 'Jewelry' })

    for (const platform of ['meta', 'tiktok', 'instagram']) {
      const all = [...truth.values()].filter((ad) => ad.platform === platform)
      const { id, key, brandId, url } = all.find((ad) => ad.video)
      const ofBrand = all.filter((ad) => ad.brandId === brandId).length
      for (const list of ['search', 'discover']) expectTrue((await ask(`${platform}.${list}`)).ads)
      for (const list of ['searchByPost', 'query'])
        expectTrue((await ask(`${platform}.${list}`, { brand_ids: [brandId] })).ads)
      expect((await ask(`${platform}.brandAds`, { brand_id: brandId, platform })).paging.total).toBe(ofBrand)
      expect((await ask(`${platform}.aggregates`, { brand_ids: [brandId] })).count).toBe(ofBrand)
      expect(await ask(`${platform}.ad`, { id })).toMatchObject({
        key,
        offers: expect.arrayContaining(['picture', 'video']),
      })
      expect((await ask('ads.byShareUrl', { url })).key).toBe(key)
      expect(await ask(`${platform}.analyse`, { id })).toHaveProperty('hook')
      expect(await ask(`${platform}.analysis`, { id })).toHaveProperty('hook')
      const endpoint = `${platform}.download`
      const { response } = await service.download(
        { endpoint, params: { id, media: 'video' } },
        { priority: 'job', purpose: 'downloads' },
      )
      expect(Buffer.from(await response.body.arrayBuffer()).toString('latin1', 4, 8)).toBe('ftyp')
      called.add(endpoint)
    }

    const ad = [...truth.values()].find((each) => each.platform === 'meta' && each.video)
    const brand_id = ad.brandId
    expect((await ask('meta.transcribe', { id: ad.id })).segments).toBeInstanceOf(Array)
    expect((await ask('meta.transcript', { id: ad.id })).segments).toBeInstanceOf(Array)
    expect((await ask('lookup.one', { q: brand_id })).matches[0]).toMatchObject({
      brand: { id: brand_id },
      signal: 'domain_exact',
    })
    expect(
      (await ask('lookup.many', { queries: [{ q: 'zzzz.example' }, { q: brand_id }] })).map(
        ({ matches }) => matches[0]?.brand.id,
      ),
    ).toEqual([undefined, brand_id])
    expect((await ask('brands.list')).brands).toHaveLength(12)
    expect((await ask('brands.discover')).brands.length).toBeGreaterThan(0)
    expect(await ask('brands.get', { brand_id })).toMatchObject({
      id: brand_id,
      monthlyVisits: expect.any(Number),
      technologies: expect.any(Array),
    })
    expect((await ask('brands.byUrl', { url: `https://www.${brand_id}/a?b=c` })).id).toBe(brand_id)
    expect((await ask('brands.products', { brand_id })).latest[0].price).toBeGreaterThan(0)
    expect((await ask('brands.advertisers', { brand_id }))[0].totalAds).toBeGreaterThan(0)
    expect((await ask('brands.adAggregates', { brand_id })).mixes.media).toHaveProperty('video')
    expect((await ask('brands.postAggregates', { brand_id, platform: 'tiktok' })).engagement).toHaveProperty(
      'play_count.sum',
    )

    const made = {}
    for (const kind of ['ads', 'brands', 'spectre'])
      made[kind] = { kind, folder_id: (await ask('folders.create', { kind, name: 'Hooks / 9:16' })).id }
    const { itemId } = await ask('folders.saveAd', { ...made.ads, ad_id: ad.id, type: 'meta' })
    await ask('folders.saveAdvertiser', { ...made.brands, brand_id })
    await ask('folders.trackBrand', { ...made.spectre, brand_id })
    expect((await ask('folders.get', made.ads)).items).toMatchObject([
      { itemId, adId: ad.id, platform: 'meta' },
    ])
    expect((await ask('folders.ads', { folder_id: made.ads.folder_id })).saved).toEqual([
      { itemId, key: ad.key },
    ])
    for (const kind of ['brands', 'spectre'])
      expect((await ask('folders.brands', made[kind])).saved).toMatchObject([
        { brandId: brand_id, brand: { id: brand_id } },
      ])
    expectTrue((await ask('folders.trackedAds', { folder_id: made.spectre.folder_id })).ads)
    const mixed = ['meta', 'tiktok', 'instagram'].map(
      (platform) => [...truth.values()].find((each) => each.platform === platform).key,
    )
    const folder = sandbox.addFolder({ name: 'Mixed', items: mixed })
    expectTrue((await ask('folders.ads', { folder_id: folder.id })).ads)
    const board = sandbox.addBoard({ name: 'Rivals', folderIds: [made.spectre.folder_id] })
    expect((await ask('boards.get', { board_id: board.id })).sections).toMatchObject([
      { kind: 'spectre', itemCount: 1 },
    ])
    expect((await ask('folders.rename', { ...made.ads, name: 'Café' })).name).toBe('Café')
    expect(await ask('folders.remove', { ...made.ads, item_id: itemId })).toEqual({ alreadyRemoved: false })
    expect(await ask('folders.delete', made.ads)).toEqual({ id: made.ads.folder_id })
    expect((await ask('folders.list', { kind: 'ads' })).folders).toMatchObject([{ name: 'Mixed' }])
    expect((await ask('account.usage')).daily.used).toBe(meteredCount(sandbox))

    expect([...called].sort()).toEqual(Object.keys(endpoints).sort())
    expect(sandbox.requests.filter(({ status }) => status >= 400)).toEqual([])
    expect(linked.flatMap(({ links }) => links).find(({ key }) => key === ad.key).sdVideo[0]).toContain(
      sandbox.mediaUrl,
    )
    expect(
      service
        .spent()
        .flatMap(({ requests }) => Object.values(requests))
        .reduce((a, b) => a + b),
    ).toBe(meteredCount(sandbox))
  },
)
