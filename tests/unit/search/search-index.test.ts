import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import type { Ad } from '@contract/records/ad'
import { createKeyTable } from '@contract/search/key-table'
import type { IndexEdit } from '@contract/search/protocol'
import { missing, type Query } from '@contract/search/query'
import { highlights, parseSearch } from '@contract/search/text'
import { openSearchIndex, type SearchIndex } from '@main/search/search-index'
import { indexEdits } from '@renderer/engine/find/edits'
import { corpusAds, corpusChange } from '../../bench/corpus'

const events = { changed: vi.fn(), emptied: vi.fn() }
let path: string
let index: SearchIndex

beforeEach(() => {
  vi.clearAllMocks()
  path = join(mkdtempSync(join(tmpdir(), 'search-')), 'index.db')
  index = openSearchIndex(path, events)
})
afterEach(() => {
  index.close()
  rmSync(join(path, '..'), { recursive: true })
})

const edit = (...edits: IndexEdit[]) => index.calls.apply({ edits })
const found = (query: Query = {}) => index.calls.search(query).firstKeys
function keep(ads: Record<string, Partial<Ad>>) {
  const blank = { source: 'meta' as const, brands: [], seenAt: 0, offers: [], metrics: {} }
  const records = Object.entries(ads).map(([key, ad]) => ({ ...blank, key, id: key, ...ad }))
  return edit({ records }, { set: 'place', keys: Object.keys(ads), values: ['library'] })
}

test('whatever is typed finds the ads that reading each one finds', async () => {
  const piece = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.constantFrom(...'a|ab|É|e|ß|送|料|ｶﾞ|🔥|OR|NEAR|"|-|*|(|:|^|¶|\0| | | | -'.split('|')),
    },
    fc.string({ unit: 'binary', maxLength: 2 }),
  )
  const text = (maxLength: number) => fc.array(piece, { maxLength }).map((pieces) => pieces.join(''))
  const ads = fc.sample(fc.tuple(text(10), text(10), text(10), text(4)), { seed: 1, numRuns: 100 })
  for (const [n, [headline, copy, note, tag]] of ads.entries()) {
    const keys = [`${n}`]
    await keep({ [n]: { headline, copy } })
    await edit(
      { notes: [{ key: `note ${n}`, ad: `${n}`, text: note }] },
      { set: 'tags', keys, values: [[tag]] },
    )
  }
  const agrees = fc.property(text(6), (typed) => {
    const terms = parseSearch(typed)
    const read = ads.flatMap((texts, n) => {
      const has = (term) => texts.some((one) => highlights(one, [{ ...term, excluded: false }]).length > 0)
      return terms.every((term) => has(term) !== term.excluded) ? [`${n}`] : []
    })
    expect(found({ text: typed }).sort()).toEqual(read.sort())
  })
  fc.assert(agrees, { seed: 2, numRuns: 400 })
})

test('each text changes alone', async () => {
  await keep({ a: { copy: 'glow' } })
  const keys = ['a']
  await edit(
    { set: 'screenText', keys, values: ['glow up'] },
    { link: 'tags', value: 'Glow', keys, linked: true },
  )
  await keep({ a: { copy: 'sleep' } })
  await edit({ link: 'tags', value: 'Glow', keys, linked: false })
  expect([found({ text: 'glo' }), found({ text: 'sleep' })]).toEqual([keys, keys])
  await edit({ set: 'screenText', keys, values: [null] })
  expect([found({ text: 'glo' }), found({ text: 'sleep' })]).toEqual([[], keys])
  await edit({ forget: keys })
  expect(found({ scope: 'everything' })).toEqual([])
})

test('an edited or deleted note is no longer found, and the ad’s other notes are', async () => {
  await keep({ a: {} })
  const note = (key: string, text: string) => ({ key, ad: 'a', text })
  await edit({ notes: [note('1', 'great hook'), note('2', 'weak offer'), note('3', 'slow')] })
  await edit({ notes: [note('1', 'fine opening')] }, { dropNotes: ['2'] })
  expect(['hook', 'offer', 'opening', 'slow'].map((text) => found({ text }).length)).toEqual([0, 0, 1, 1])
})

test('the search cache neither replaces nor removes what was kept', async () => {
  await keep({ a: { copy: 'kept' } })
  const seen = corpusAds(0, 3).map(({ ad }, n) => ({ ...ad, key: 'abc'[n]!, seenAt: n }))
  await edit({ seen }, { forgetSeenBefore: 2 })
  expect(found({ scope: 'everything' }).sort()).toEqual(['a', 'c'])
  expect(found({ text: 'kept' })).toEqual(['a'])
})

test('ads without a value come last in both directions, and zero is a value', async () => {
  const spent = (spend: number, headline: string) => ({ metrics: { spend }, headline })
  await keep({ none: {}, zero: spent(0, '🔥 Zest'), big: spent(1e6, 'apple'), low: spent(-2.5, 'Éclair') })
  expect(found({ sort: { by: 'spend', descending: false } })).toEqual(['low', 'zero', 'big', 'none'])
  expect(found({ sort: { by: 'spend', descending: true } })).toEqual(['big', 'zero', 'low', 'none'])
  expect(found({ sort: { by: 'headline', descending: false } })).toEqual(['big', 'low', 'zero', 'none'])
  expect(found({ filters: { spend: missing } })).toEqual(['none'])
})

test('a facet is counted under the other filters, and the sidebar leaves out the trash', async () => {
  await keep({
    a: { format: 'video', language: 'en' },
    b: { format: 'image', language: 'en' },
    c: {},
    d: {},
    e: {},
  })
  await edit(
    { set: 'place', keys: ['d', 'e'], values: ['trash', null] },
    { set: 'rating', keys: ['a'], values: [5] },
    { link: 'folders', value: 'f', keys: ['a', 'd'], linked: true },
  )
  const filters = { format: { any: ['video'] }, language: { any: ['en'] } }
  expect(
    index.calls.facets({ filters }, { labels: ['format'], spans: { rating: [{ from: 4 }, missing] } }),
  ).toEqual({
    total: 1,
    labels: { format: ['image', 'video'].map((value) => ({ value, count: 1 })) },
    spans: { rating: [1, 0] },
  })
  const sidebar = index.calls.sidebar([{ scope: 'everything' }])
  expect(sidebar).toEqual({
    library: 3,
    trash: 1,
    folders: new Map([['f', 1]]),
    tags: new Map(),
    smartFolders: [4],
  })
})

test('variants stack under the first of them', async () => {
  await keep({ a: { seenAt: 1 }, b: { seenAt: 2 }, c: { seenAt: 3 } })
  await edit({ set: 'stack', keys: ['a', 'c'], values: ['s'] })
  const results = index.calls.search({ stacked: true, sort: { by: 'seenAt', descending: true } })
  expect(results).toMatchObject({ firstKeys: ['c', 'b'], stackSizes: Int32Array.of(2, 1) })
})

test('searches are answered during a long feed, and all of it is there after a restart', async () => {
  const ads = corpusAds(0, 2500)
  const feeding = index.calls.apply({
    edits: indexEdits(corpusChange(ads)),
    position: { from: undefined, to: '1' },
  })
  await new Promise(setImmediate)
  expect(index.calls.search({}).slotCount).toBeGreaterThan(0)
  expect(events.changed).not.toHaveBeenCalled()
  await feeding
  index.close()
  expect(await index.calls.position()).toBe('1')
  const keysOf = createKeyTable(async (...input) => index.calls.keys(...input))
  const lastKeptFirst = ads.sort((a, b) => b.keptAt - a.keptAt).map(({ ad }) => ad.key)
  expect(await keysOf(index.calls.search({}))).toEqual(lastKeptFirst)
})

test('a batch that fails changes nothing', async () => {
  await keep({ a: {} })
  const edits: IndexEdit[] = [{ forget: ['a'] }, { set: 'rating', keys: ['a'], values: [1, 2] }]
  await expect(index.calls.apply({ edits, position: { from: undefined, to: '1' } })).rejects.toThrow(
    'one value',
  )
  expect([found(), await index.calls.position()]).toEqual([['a'], undefined])
})

test.each([
  ['garbled', (bytes: Buffer) => bytes.fill(7)],
  ['cut short', (bytes: Buffer) => bytes.subarray(0, 9000)],
  [
    'altered in one byte',
    (bytes: Buffer) => bytes.fill('b', bytes.indexOf('["a"]') + 2, bytes.indexOf('["a"]') + 3),
  ],
])('a file that was %s becomes an empty index that asks to be fed again', async (_, damage) => {
  await keep({ a: {} })
  await index.calls.apply({ edits: [], position: { from: undefined, to: '1' } })
  index.close()
  writeFileSync(path, damage(readFileSync(path)))
  expect([found(), await index.calls.position()]).toEqual([[], undefined])
  expect(events.emptied).toHaveBeenCalledOnce()
  expect(await index.calls.apply({ edits: [], position: { from: '1', to: '2' } })).toBe(false)
})
