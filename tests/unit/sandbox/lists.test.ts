import { describe, expect, test } from 'vitest'
import { open, words } from './client'

const { sandbox, call } = open({ brands: 60, ads: 3000 })
const rows = async (path) => (await call(`GET ${path}`)).body.data
const ids = async (path) => (await rows(path)).map(({ id }) => id)
const total = async (path) => (await call(`GET ${path}`)).body.pagination.total
const brand = sandbox.truth().find(({ platform }) => platform === 'tiktok')!.brandId
const keysOf = (list) => [...new Set(list.flatMap(Object.keys))].sort()

describe('records', () => {
  test.each([
    [
      'meta-ads',
      `id, brand_id, status, start_date, end_date, is_video, is_image, platforms, creative, thumbnail_url,
       eu_total_spend, eu_total_reach, funnel_type, created_at`,
      'image_url, image_original_url, video_sd_url, video_hd_url, thumbnail_url, dashboard_url',
    ],
    [
      'tiktok-ads',
      `id, brand_id, desc, create_time, play_count, digg_count, comment_count, share_count, engagement_rate,
       is_video, cover_url, thumbnail_url`,
      'cover_url, cover_webp_url, cover_converted_url, dynamic_cover_url, thumbnail_url, video_url, dashboard_url',
    ],
    [
      'instagram-posts',
      `id, brand_id, code, caption, taken_at, post_type, is_video, is_reel, like_count, comment_count, view_count,
       engagement_rate, thumbnail_url`,
      'thumbnail_url, image_transformed_url, video_url, dashboard_url',
    ],
  ])(
    '%s have their default fields, and media links whatever is projected',
    async (kind, defaults, attached) => {
      const path = `/${kind}/search?page_size=100&sort_order=asc`
      expect(keysOf(await rows(path))).toEqual([...new Set(words(`${defaults} ${attached}`))].sort())
      expect(keysOf(await rows(`${path}&fields=id`))).toEqual(words(`id ${attached}`).sort())
      const listed = (await call('GET /facets/fields')).body[kind.replace('-', '_')]
      const full = await rows(`${path}&fields=${listed}`)
      expect(keysOf(full)).toEqual(listed)
      expect(full.flatMap(Object.values)).not.toContain(null)
    },
  )

  test('a video that is not held yet has a cover and no video link', async () => {
    const { id } = sandbox.truth().find((ad) => ad.platform === 'meta' && ad.isVideo && !ad.video)!
    const { body } = await call(`GET /meta-ads/${id}`)
    expect(body).toMatchObject({ is_video: true, image_url: expect.any(String) })
    expect(body).not.toHaveProperty('video_sd_url')
    expect(await call(`GET /meta-ads/${id}/download?media=video`)).toMatchObject({
      code: 'ad_media_unavailable',
      headers: { 'x-quota-charged': 'false' },
    })
  })

  test('an ad is found by its link on each platform', async () => {
    for (const platform of ['meta', 'tiktok', 'instagram']) {
      const { id, url } = sandbox.truth().find((ad) => ad.platform === platform)!
      const { body } = await call(`GET /ads/by-share-url?url=${encodeURIComponent(url)}`)
      expect(body.id).toBe(id)
      expect((await call(`GET /ads/by-share-url?url=${body.dashboard_url}`)).body.id).toBe(id)
    }
  })

  test('the recorded form has twins, times with no zone and the live service’s spellings', async () => {
    const recorded = open({ ads: 1000, rows: 'recorded' })
    const { data } = (await recorded.call('GET /meta-ads/search?page_size=100')).body
    expect(new Set(data.map(({ id }) => id)).size).toBeLessThan(100)
    expect(new Set(data.map(({ id, brand_id }) => id + brand_id)).size).toBe(100)
    expect(data.some((row) => !row.image_url && row.thumbnail_url)).toBe(true)
    expect(data.some(({ id }) => BigInt(id) > 2n ** 53n)).toBe(true)
    for (const row of data) {
      expect(`${row.status} ${row.end_date} ${row.platforms}`).toMatch(/^[a-z]+ [\d-]+T07:00:00 [A-Z_,]+$/)
      expect(row.creative.link_url).toContain('.example/')
    }
  })
})

describe('filters', () => {
  const fields = `status,is_video,eu_total_spend,eu_daily_spend,eu_total_reach,reach_rank,duration,copy_word_count,duplicate_count,funnel_type,language,creative,platforms,target_gender,per_country_spend,start_date,page_info`
  test.each<[string, (row) => unknown]>([
    ['status=inactive', (ad) => ad.status === 'Inactive'],
    ['is_image=false', (ad) => ad.is_video],
    ['spend_min=500&spend_max=900', (ad) => ad.eu_total_spend >= 500 && ad.eu_total_spend <= 900],
    ['daily_spend_max=10', (ad) => ad.eu_daily_spend <= 10],
    ['reach_min=900000', (ad) => ad.eu_total_reach >= 900_000],
    ['reach_rank_max=2', (ad) => ad.reach_rank <= 2],
    ['duration_min=1', (ad) => ad.duration >= 1],
    ['copy_word_count_max=30', (ad) => ad.copy_word_count <= 30],
    ['duplicate_count_min=4', (ad) => ad.duplicate_count >= 4],
    ['funnel_types=MOF,BOF', (ad) => ad.funnel_type !== 'TOF'],
    ['languages=de,fr', (ad) => ['de', 'fr'].includes(ad.language)],
    ['cta_types=LEARN_MORE', (ad) => ad.creative.cta.type === 'LEARN_MORE'],
    ['platforms=Threads', (ad) => ad.platforms.includes('threads')],
    ['target_gender=male', (ad) => ad.target_gender === 'male'],
    ['eu_countries=se', (ad) => ad.per_country_spend.SE],
    ['ad_started_from=2027-03-01&ad_started_to=2027-03-01', (ad) => ad.start_date.startsWith('2027-03-01')],
    ['ad_started_from=1803859200', (ad) => ad.start_date >= '2027-03-01'],
    ['ad_started_to=2027-01-01T06:00:00', (ad) => ad.start_date < '2027-01-01'],
    ['meta_page_created_to=2022-01-01', (ad) => ad.page_info.creation_time < '2022-01-02'],
    ['q=FREE shipping', (ad) => /free shipping/i.test(ad.creative.title + ad.creative.description)],
  ])('Meta search with %s', async (query, holds) => {
    const found = await rows(`/meta-ads/search?${query}&page_size=100&fields=${fields}`)
    expect(found.length).toBeGreaterThan(0)
    expect(found.filter((ad) => !holds(ad))).toEqual([])
    expect(await total(`/meta-ads/search?${query}`)).toBeLessThan(2100)
  })

  test.each([
    'niche=Fashion,Gaming',
    'apps=Upsell Owl',
    'techs=Heatglass',
    'payments=klarna',
    'platform=WooCommerce',
    'country_code=us',
    'markets=Sweden',
    'currency_code=eur',
  ])('%s and its exclusion split the ads between them', async (query) => {
    const kept = await total(`/meta-ads/search?${query}`)
    const dropped = await total(`/meta-ads/search?${query.replace('=', '_exclude=')}`)
    expect(kept * dropped).toBeGreaterThan(0)
    expect(kept + dropped).toBe(2100)
  })

  test.each([
    ['monthly_visits', 'monthly_visits'],
    ['meta_active', 'last_meta_active_count'],
    ['meta_total', 'last_meta_total_count'],
    ['product_count', 'product_count'],
    ['min_revenue', 'min_revenue'],
    ['max_revenue', 'max_revenue'],
  ])('%s bounds include their own value', async (stem, field) => {
    const all = await rows(`/brands?page_size=100&fields=id,${field}`)
    const value = all[20][field]
    expect(await ids(`/brands?${stem}_min=${value}&${stem}_max=${value}`)).toEqual(
      all.filter((each) => each[field] === value).map(({ id }) => id),
    )
  })

  test('one space makes a phrase and two join keywords', async () => {
    expect(await total('/meta-ads/search?q=shipping free')).toBe(0)
    expect(await total('/meta-ads/search?q=shipping  free')).toBeGreaterThan(0)
  })

  test('a brand’s ads, a search and a posted query agree', async () => {
    const own = await ids(`/brands/${brand}/ads?platform=meta&min_spend=100`)
    expect(own.length).toBeGreaterThan(0)
    expect(await ids(`/meta-ads/search?brand_ids=${brand}&spend_min=100`)).toEqual(own)
    const posted = await call('POST /meta-ads/query', { brand_ids: [brand], spend_min: 100 })
    expect(posted.body.data.map(({ id }) => id)).toEqual(own)
    const { body } = await call('POST /meta-ads/aggregates', { brand_ids: brand, spend_min: 100 })
    expect(body.window.ad_count).toBe(posted.body.pagination.total)
    expect((await rows(`/brands/${brand}/ads?platform=tiktok&min_like_count=1`))[0]).toHaveProperty('desc')
  })
})

describe('order and paging', () => {
  test.each([
    [
      'meta-ads',
      'spend:eu_total_spend reach:eu_total_reach rank:reach_rank recent:created_at newest:created_at',
    ],
    ['meta-ads', 'date:start_date length:duration active:total_active_time'],
    [
      'tiktok-ads',
      'date:create_time likes:digg_count views:play_count plays:play_count comments:comment_count',
    ],
    ['tiktok-ads', 'shares:share_count engagement:engagement_rate popularity:popularity'],
    [
      'instagram-posts',
      'newest:taken_at likes:like_count views:view_count plays:play_count comments:comment_count',
    ],
  ])('%s sort by %s', async (kind, aliases) => {
    for (const [alias, field] of words(aliases).map((pair) => pair.split(':'))) {
      const sorted = async (order) =>
        (await rows(`/${kind}/search?sort_by=${alias}&fields=${field}${order}`)).map((row) => row[field])
      const [down, up] = [await sorted(''), await sorted('&sort_order=asc')]
      expect(down.every((value, place) => value <= (down[place - 1] ?? value) && value >= up[place])).toBe(
        true,
      )
    }
  })

  test('a seed repeats a shuffle, and without one every call differs', async () => {
    for (const path of ['/meta-ads/search?sort_by=scaler', '/meta-ads/discover?', '/brands/discover?']) {
      expect(await ids(`${path}&seed=a`)).toEqual(await ids(`${path}&seed=a`))
      expect(await ids(path)).not.toEqual(await ids(path))
    }
  })

  test('discover gives 30 English ads by default and honours its cap per brand', async () => {
    const { body } = await call('GET /meta-ads/discover?max_ads_per_brand=1&fields=brand_id,language')
    expect(body).toMatchObject({ count: 30, seed: expect.any(String) })
    expect(new Set(body.data.map((ad) => ad.brand_id)).size).toBe(30)
    expect(new Set(body.data.map((ad) => ad.language))).toEqual(new Set(['en']))
  })

  test('pages hold 20 by default and together hold every post once', async () => {
    const { pagination } = (await call('GET /tiktok-ads/search')).body
    expect(pagination).toEqual({ page: 1, page_size: 20, total: 450, total_pages: 23 })
    const pages = await Promise.all(
      [1, 2, 3, 4, 5].map((page) => ids(`/tiktok-ads/search?page_size=100&page=${page}`)),
    )
    expect(new Set(pages.flat()).size).toBe(450)
  })
})

describe('refusals', () => {
  test.each([
    ['/meta-ads/search?niches=Fashion', 'validation_error', 'niches'],
    ['/meta-ads/search?min_spend=1', 'validation_error', 'min_spend'],
    ['/meta-ads/search?page_size=101', 'invalid_parameter', 'page_size'],
    ['/meta-ads/search?page=101&page_size=100', 'invalid_parameter', 'page'],
    ['/meta-ads/search?status=Active', 'invalid_parameter', 'status'],
    ['/meta-ads/search?spend_min=lots', 'invalid_parameter', 'spend_min'],
    ['/meta-ads/search?fields=id,desc', 'invalid_parameter', 'fields'],
    ['/meta-ads/search?niche=Shoes', 'invalid_parameter', 'niche'],
    ['/meta-ads/search?platform=meta', 'invalid_parameter', 'platform'],
    ['/meta-ads/search?ad_started_to=2027-13-45', 'invalid_parameter', 'ad_started_to'],
    ['/meta-ads/search?q=a  b  c  d  e  f', 'invalid_parameter', 'q'],
    [`/meta-ads/search?seed=${'s'.repeat(65)}`, 'invalid_parameter', 'seed'],
    [`/meta-ads/search?brand_ids=${Array(201).fill('a')}`, 'invalid_parameter', 'brand_ids'],
    ['/tiktok-ads/discover?max_ads_per_brand=21', 'invalid_parameter', 'max_ads_per_brand'],
    [`/brands/${brand}/ads`, 'invalid_parameter', 'platform'],
    ['/lookup?q=a&limit=11', 'invalid_parameter', 'limit'],
  ])('%s', async (path, code, parameter) => {
    expect(await call(`GET ${path}`)).toMatchObject({ status: 400, code, details: { parameter } })
  })

  test.each([
    ['/brands/nobody.example/products', 'brand_not_found'],
    ['/brands/by-url/https%3A%2F%2Fnobody.example', 'brand_not_found'],
    ['/instagram-posts/1', 'ad_not_found'],
    ['/facets/colours', 'facet_not_found'],
    ['/swipe/boards/none', 'swipe_board_not_found'],
  ])('%s is not found', async (path, code) => {
    expect(await call(`GET ${path}`)).toMatchObject({ status: 404, code })
  })

  test('a body that is not valid lists its errors by field', async () => {
    const { code, details } = await call('POST /lookup', { queries: Array(51).fill({ q: 'a' }) })
    expect([code, details.errors]).toEqual([
      'validation_error',
      [{ field: 'queries', message: expect.any(String) }],
    ])
    expect((await call('POST /meta-ads/query', [])).code).toBe('validation_error')
  })
})

describe('brands and reference data', () => {
  test('lookup detects a domain, a handle or a name, and a batch keeps its order', async () => {
    const { name } = (await call(`GET /brands/by-url/${encodeURIComponent(`https://www.${brand}/a?b`)}`)).body
    const queries = [`https://WWW.${brand}/cart`, `@${brand.split('.')[0]}`, name, 'zzzz'].map((q) => ({ q }))
    const { results } = (await call('POST /lookup', { queries })).body
    expect(results.map(({ matches: [first] }) => first && [first.id, first.match_signal])).toEqual([
      [brand, 'domain_exact'],
      [brand, 'instagram_handle_match'],
      [brand, 'name_match'],
      undefined,
    ])
  })

  test('products come ten to a collection, bestsellers by rank', async () => {
    const { bestsellers, latest } = (await call('GET /brands/loopwell.example/products')).body
    const ranks = bestsellers.map(({ rank }) => rank)
    expect([ranks, latest.length]).toEqual([ranks.toSorted((a, b) => a - b), 10])
    expect(keysOf(bestsellers)).toEqual(
      words('id, title, price, url, vendor, product_type, rank, created_at').sort(),
    )
    expect((await call(`GET /brands/${brand}/products?product_type=latest`)).body).not.toHaveProperty(
      'bestsellers',
    )
  })

  test('every facet is served', async () => {
    const names =
      words(`niches platforms brand-platforms meta-platforms genders sortable-fields fields technologies
      apps payments pixels premium-pixels categories country-codes country-names currencies language-codes tlds themes`)
    expect((await call('GET /facets/none')).details.available_facets).toEqual(names.sort())
    expect((await call('GET /facets/niches')).body.values).toHaveLength(20)
    expect((await call('GET /facets/platforms')).body).toEqual({ values: ['instagram', 'meta', 'tiktok'] })
    expect((await call('GET /facets/pixels')).body.values).toHaveLength(10)
  })
})
