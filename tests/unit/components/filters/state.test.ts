import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { platforms } from '@contract/records/ad'
import { endpoints, type EndpointName } from '@contract/service/endpoints'
import { sortKeys } from '@contract/service/sort-keys'
import { parametersOf, type Filter, type FilterSet } from '@renderer/components/filters/filter'
import { brandAdSets, brandSet, searchSets, trackedFeedSet } from '@renderer/components/filters/sets'
import { filterParams, listParams, readState, toRouteQuery } from '@renderer/components/filters/state'
import { summarise } from '@renderer/components/filters/summary'
import { anyState } from './any-state'

const now = Date.parse('2027-03-01T02:00:00Z')

const lists: [EndpointName, FilterSet, object][] = [
  ...platforms.flatMap((platform): [EndpointName, FilterSet, object][] => [
    [`${platform}.search`, searchSets[platform], {}],
    [`${platform}.brandAds`, brandAdSets[platform], { brand_id: 'a.example', platform }],
  ]),
  ['folders.trackedAds', trackedFeedSet, { folder_id: 'f' }],
  ['brands.list', brandSet, {}],
]

/** States that between them use every control of a filter. */
function usesOf(filter: Filter): object[] {
  if (filter.kind === 'choice') return filter.choices.map(({ sets }) => sets)
  const value = { list: ['x'], range: 5, dates: '2026-05-01' }[filter.kind]
  return parametersOf(filter).map((name) => ({ [name]: value }))
}

describe.each(lists)('%s', (name, set, required) => {
  const { params } = endpoints[name]

  test('no state builds a call that the service would refuse', () => {
    fc.assert(
      fc.property(anyState, (state) => {
        expect(params.safeParse({ ...listParams(set, state, now), ...required }).error).toBeUndefined()
      }),
      { seed: 1, numRuns: 150 },
    )
  })

  test('a state comes back from the route as it went in', () => {
    fc.assert(
      fc.property(anyState, (raw) => {
        const state = readState(set, raw)
        expect(readState(set, toRouteQuery(state))).toEqual(state)
      }),
      { seed: 2, numRuns: 60 },
    )
  })

  test('every parameter has a control', () => {
    const states = [{ q: 'serum' }, ...set.filters.flatMap(usesOf)]
    const reached = new Set(states.flatMap((state) => Object.keys(listParams(set, { ...state }, now))))
    const notFilters = ['page', 'page_size', 'fields', 'exclude_fields', 'seed', ...Object.keys(required)]
    expect([...reached].sort()).toEqual(
      Object.keys(params.shape)
        .filter((parameter) => !notFilters.includes(parameter))
        .sort(),
    )
    expect(new Set(set.filters.map(({ label }) => label)).size).toBe(set.filters.length)
  })
})

test.each(platforms)('every sort key of %s can be chosen, under a name of its own', (platform) => {
  for (const set of [searchSets[platform], brandAdSets[platform]]) {
    expect(set.sorts.map(({ key }) => listParams(set, { sort_by: key }, now).sort_by)).toEqual(
      sortKeys[platform],
    )
    expect(new Set(set.sorts.map(({ label }) => label)).size).toBe(set.sorts.length)
  }
})

const meta = (state: Record<string, unknown>) => filterParams(searchSets.meta, state, now)

test('rank sorts best first, and a shuffle has no direction', () => {
  const order = (state: Record<string, unknown>) => listParams(searchSets.meta, state, now).sort_order
  expect(order({ sort_by: 'reach_rank' })).toBe('asc')
  expect(order({ sort_by: 'reach_rank', sort_order: 'desc' })).toBe('desc')
  expect(order({ sort_by: 'scaler', sort_order: 'asc' })).toBeUndefined()
})

test('all words are joined by two spaces, and a phrase by one', () => {
  expect(meta({ q: ' vitamin\tc  serum ' }).q).toBe('vitamin  c  serum')
  expect(meta({ q: 'serum “free shipping”' }).q).toBe('serum  free shipping')
  expect(meta({ q: '"vitamin  c serum"', match: 'phrase' }).q).toBe('vitamin c serum')
  expect(filterParams(searchSets.tiktok, { q: 'one two three four five six' }, now).q).toBe(
    'one two three four five six',
  )
})

test('the same choices ticked in another order are the same request', () => {
  expect(meta({ niche: ['Kitchen', 'Fashion'], apps_exclude: ['b', 'a'] })).toEqual(
    meta({ niche: ['Fashion', 'Kitchen'], apps_exclude: ['a', 'b'] }),
  )
})

test('a tracked feed is not offered a shuffle, since it takes no seed to page one with', () => {
  expect(listParams(trackedFeedSet, { sort_by: 'scaler' }, now).sort_by).toBe('created_at')
})

test('spend and platform mean what each endpoint takes them to mean', () => {
  const state = { spend_min: 10, min_spend: 20, platform: 'shopify' }
  expect(meta(state)).toEqual({ spend_min: 10, platform: ['shopify'] })
  expect(filterParams(brandAdSets.meta, state, now)).toEqual({ min_spend: 20 })
})

test('days ago count in the service’s calendar, and bounds the wrong way round are put right', () => {
  expect(meta({ ad_started_to: '30d' })).toEqual({ ad_started_to: '2027-01-30' })
  expect(meta({ ad_started_from: '7d', ad_started_to: '2027-01-01', spend_min: 9, spend_max: 1 })).toEqual({
    ad_started_from: '2027-01-01',
    ad_started_to: '2027-02-22',
    spend_min: 1,
    spend_max: 9,
  })
  expect(meta({ ad_started_from: '2027-02-30' })).toEqual({})
})

test.each([
  ['Niche', { niche: ['Fashion', 'Kitchen'], niche_exclude: ['Gaming'] }, 'Fashion +1, not Gaming'],
  ['Based in', { country_code: ['DE'] }, 'Germany'],
  ['EU spend', { spend_min: 0, spend_max: 2500 }, '€0 – €2.5K'],
  ['Started', { ad_started_to: '30d' }, '30+ days ago'],
  ['Started', { ad_started_from: '2027-01-01' }, 'since Jan 1, 2027'],
  ['Advertising on Meta', { meta_ads_active: false }, 'No active ads'],
])('the chip %s says what it is set to', (label, state, text) => {
  expect(
    summarise(
      searchSets.meta.filters.find((filter) => filter.label === label)!,
      state,
    ),
  ).toBe(text)
})
