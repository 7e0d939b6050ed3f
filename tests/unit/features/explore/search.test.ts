import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseQuery } from 'vue-router'
import { platforms } from '@contract/records/ad'
import { endpoints } from '@contract/service/endpoints'
import { isHidden, mostSightings, noteSeen } from '@renderer/features/explore/hiding'
import { presets, withPreset } from '@renderer/features/explore/presets'
import { callOf, insightsCallOf, pathOf, readSearch, rollingOf } from '@renderer/features/explore/search'
import { anyState } from '../../components/filters/any-state'

const now = Date.parse('2027-03-01T02:00:00Z')
const day = 86_400_000

const anySearch = fc
  .tuple(
    anyState,
    fc.constantFrom(...platforms),
    fc.constantFrom('search', 'discover'),
    fc.string({ size: 'large' }),
  )
  .map(([state, on, mode, seed]) => readSearch({ ...state, on, mode, seed }))

test('no route builds a search, a sample or insights that the service would refuse', () => {
  fc.assert(
    fc.property(anySearch, (search) => {
      for (const { endpoint, params } of [callOf(search, now), insightsCallOf(search, now)])
        expect(endpoints[endpoint].params.safeParse(params).error).toBeUndefined()
    }),
    { seed: 3, numRuns: 300 },
  )
})

test('a search’s path leads back to the same search', () => {
  fc.assert(
    fc.property(anySearch, (search) => {
      expect(readSearch(parseQuery(pathOf(search).slice('/explore?'.length)))).toEqual(search)
    }),
    { seed: 4, numRuns: 200 },
  )
})

test('a shuffle holds still for the day, or for good once it has a seed', () => {
  const seedAt = (query: Record<string, unknown>, at: number) => callOf(readSearch(query), at).params.seed
  expect(seedAt({ sort_by: 'scaler' }, now)).toBe(seedAt({ sort_by: 'scaler' }, now + 1000))
  expect(seedAt({ mode: 'discover' }, now)).not.toBe(seedAt({ mode: 'discover' }, now + day))
  expect(seedAt({ mode: 'discover', seed: 'kept' }, now + day)).toBe('kept')
  expect(seedAt({ seed: 'kept' }, now)).toBeUndefined()
})

test('“Proven winners” keeps the keywords and niche, replaces another preset, and moves with the calendar', () => {
  const [winners, launched] = presets.meta
  const search = withPreset(withPreset(readSearch({ q: 'serum', niche: 'Fashion' }), launched!), winners!)
  expect(rollingOf(search)).toEqual(['ad_started_to'])
  expect(callOf(search, now + day).params).toEqual({
    q: 'serum',
    niche: ['Fashion'],
    status: 'active',
    ad_started_to: '2027-01-31',
    sort_by: 'total_active_time',
    sort_order: 'desc',
  })
})

test.each(platforms)('all that a preset for %s sets takes effect', (on) => {
  for (const { sets } of presets[on]) expect(readSearch({ on, ...sets }).state).toEqual(sets)
})

test('only what was seen or kept before the search opened is hidden', () => {
  const hiding = { seen: true, kept: true, muted: new Set(['b.example']), before: 100 }
  expect(isHidden({ brands: [], seenAt: 99 }, hiding)).toBe(true)
  expect(isHidden({ brands: [], keptAt: 99 }, hiding)).toBe(true)
  expect(isHidden({ brands: [], seenAt: 101, keptAt: 101 }, hiding)).toBe(false)
  expect(isHidden({ brands: [], seenAt: 99, keptAt: 99 }, { ...hiding, seen: false, kept: false })).toBe(
    false,
  )
  expect(isHidden({ brands: ['a.example', 'b.example'] }, hiding)).toBe(true)
})

test('the record of seen ads keeps each first sighting, and forgets the oldest when it is full', () => {
  const sightings = new Map<string, number>()
  noteSeen(
    sightings,
    Array.from({ length: mostSightings }, (_, id) => `meta:${id}`),
    1,
  )
  expect(noteSeen(sightings, ['meta:1'], 2)).toBe(false)
  expect(noteSeen(sightings, ['meta:new'], 3)).toBe(true)
  expect([sightings.size, sightings.get('meta:0'), sightings.get('meta:1')]).toEqual([
    mostSightings,
    undefined,
    1,
  ])
})
