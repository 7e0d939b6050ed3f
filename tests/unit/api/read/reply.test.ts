import fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { adRow } from '@contract/wire/ads'
import { wireReplies } from '@contract/wire'
import { parseJson, readReply } from '@main/api/read/reply'
import { prepare } from '@main/api/request'

function read(endpoint, params, body) {
  const text = typeof body === 'string' ? body : JSON.stringify(body)
  return readReply(prepare({ endpoint, params }), parseJson(text), 5, new Set())
}
const search = (...data) => read('meta.search', {}, { data })
const media = (name) => `https://media1.example.com/sig/${name}`

test('an ad reads the same in the documented form and the live one', () => {
  const documented = {
    id: 'acme.com_12',
    status: 'Active',
    start_date: '2026-11-01T07:00:00Z',
    platforms: ['facebook'],
    target_ages: '18-65',
    is_image: true,
  }
  const live = {
    id: '12',
    brand_id: 'acme.com',
    status: 'active',
    start_date: '2026-11-01T07:00:00.000000',
    platforms: ['FACEBOOK'],
    target_ages: [18, 65],
    is_video: false,
    eu_total_spend: null,
    creative: null,
    cards_count: 0,
  }
  const [ad] = search(documented).reply.ads
  expect(ad).toStrictEqual({
    key: 'meta:12',
    source: 'meta',
    id: '12',
    brands: ['acme.com'],
    seenAt: 5,
    offers: [],
    metrics: {},
    format: 'image',
    status: 'active',
    startedAt: Date.UTC(2026, 10, 1, 7),
    placements: ['facebook'],
    targeting: { ages: '18-65' },
    sourceUrl: 'https://www.facebook.com/ads/library/?id=12',
  })
  expect(search(live).reply.ads).toStrictEqual([ad])
})

test('twin rows are one ad with both brands, every link and its spend once', () => {
  const { reply, links } = search(
    {
      id: '1',
      brand_id: 'acme.com',
      is_video: true,
      eu_total_spend: 50,
      image_url: media('small'),
      image_original_url: media('big'),
      video_sd_url: media('sd'),
    },
    { id: '1', brand_id: 'acme.de', eu_total_spend: 50, thumbnail_url: media('tiny') },
  )
  expect(reply.ads).toMatchObject([
    {
      brands: ['acme.com', 'acme.de'],
      format: 'video',
      metrics: { spend: 50 },
      offers: ['picture', 'video'],
    },
  ])
  expect(links).toEqual([
    {
      key: 'meta:1',
      picture: [media('big'), media('small')],
      thumbnail: [media('tiny')],
      hdVideo: [],
      sdVideo: [media('sd')],
      transcript: [],
    },
  ])
})

test('the original picture comes first whichever twin has it', () => {
  const { links } = search(
    { id: '1', image_url: media('small') },
    { id: '1', image_original_url: media('big') },
  )
  expect(links[0].picture).toEqual([media('big'), media('small')])
})

test('a 19-digit id keeps every digit even as a bare number', () => {
  const { reply } = read(
    'tiktok.search',
    {},
    '{"data":[{"id":7412345678901234567},{"id":7412345678901234568}]}',
  )
  expect(reply.ads.map(({ id }) => id)).toEqual(['7412345678901234567', '7412345678901234568'])
})

test('no signed link is left anywhere, while other links and unknown fields stay', () => {
  const { reply } = search({
    id: '1',
    image_url: media('a'),
    creative: { link_url: 'https://acme.com/p', cards: [{ title: 'One', file: media('b') }] },
    page_info: { profile_picture: { url: 'https://cdn.example.net/c' }, uri: 'https://facebook.com/acme' },
    note: 'see https://media9.example.com/x/exp:1800000000/d now',
    score: 3,
  })
  expect(reply.ads[0].landingUrl).toBe('https://acme.com/p')
  expect(reply.ads[0].extra).toEqual({
    score: 3,
    note: 'see  now',
    creative: { cards: [{ title: 'One' }] },
    page_info: { uri: 'https://facebook.com/acme' },
  })
})

test('whatever a row holds, its neighbours are read', () => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc
      .dictionary(fc.constantFrom(...Object.keys(adRow.shape)), fc.jsonValue({ maxDepth: 2 }))
      .map((row) => ({ id: 'x', ...row })),
  )
  fc.assert(
    fc.property(junk, (row) => {
      const { ads, paging } = search({ id: 'first' }, row, { id: 'last' }).reply
      expect([ads[0].id, ads.at(-1).id, paging.rows]).toEqual(['first', 'last', 3])
    }),
    { seed: 4, numRuns: 300 },
  )
})

test.each([
  ['meta.search', { page: 99 }, 100, true],
  ['meta.search', { page: 100 }, 100, false],
  ['meta.search', {}, 0, false],
  ['folders.trackedAds', { folder_id: 'f' }, 60, false],
  ['folders.ads', { folder_id: 'f' }, 0, true],
])('%s %j with %i rows of 25,000: another page is %s', (endpoint, params, rows, more) => {
  const data = Array.from({ length: rows }, (_, id) => ({ id }))
  expect(read(endpoint, params, { data, pagination: { total: 25_000 } }).reply.paging.more).toBe(more)
})

test('a folder whose items are missing is an error, never an empty folder', () => {
  expect(() => read('folders.get', { kind: 'ads', folder_id: 'f' }, { id: 'f', name: 'F' })).toThrow(
    expect.objectContaining({ code: 'bad_reply' }),
  )
})

test('a placeholder is no brand, and an unknown average price is not zero', () => {
  const data = [
    {
      id: '99',
      _swipe: { tracked_brand_id: 1, page_id: '99', resolved: false, unresolved_reason: 'not_indexed' },
    },
    {
      id: 'acme.com',
      name: 'www.acme.com',
      avg_price_usd: 0,
      screenshot_url: media('s'),
      _swipe: { tracked_brand_id: 2, resolved: true },
    },
  ]
  expect(read('folders.brands', { kind: 'spectre', folder_id: 'f' }, { data }).reply.saved).toStrictEqual([
    { itemId: '1', pageId: '99', unresolved: 'not_indexed' },
    {
      itemId: '2',
      brandId: 'acme.com',
      brand: { id: 'acme.com', name: 'acme.com', seenAt: 5, picture: 'brand:acme.com' },
    },
  ])
})

test('prices read as a number or with their currency', () => {
  const bestsellers = [
    { id: 1, price: 5 },
    { id: 2, price: { amount: '7.50', currencyCode: 'EUR' } },
    { id: 3, price: 'ask' },
  ]
  expect(read('brands.products', { brand_id: 'a' }, { bestsellers }).reply.bestsellers).toEqual([
    { id: '1', price: 5 },
    { id: '2', price: 7.5, currency: 'EUR' },
    { id: '3' },
  ])
})

test('facets read in each of their forms, with icons by key', () => {
  const facet = (body) => read('facets.get', { name: 'apps' }, body).reply
  expect(facet({ values: ['a', { name: 'b', icon_url: media('i') }] }).items).toEqual([
    { name: 'a' },
    { name: 'b', icon: 'icon:apps:b' },
  ])
  for (const body of [{ brands: ['id'] }, { values: { brands: ['id'] } }])
    expect(facet(body).byResource).toEqual({ brands: ['id'] })
})

test('every reply can be described in JSON Schema', () => {
  for (const schema of Object.values(wireReplies))
    expect(z.toJSONSchema(schema, { io: 'input' })).toHaveProperty('$schema')
  expect(z.toJSONSchema(wireReplies.ad, { io: 'input' }).required).toEqual(['id'])
})
