import { expect, test } from 'vitest'
import { compare } from '@renderer/engine/watch/compare'
import { watchOfSearch } from '@renderer/engine/watch/subjects'
import { callOf, rollingOf } from '@renderer/features/explore/search'
import { createWatcher, day, keysOf } from './watcher'

test('a search reports every stop, also those that one check had no requests left to ask about', async () => {
  const watcher = await createWatcher({ ads: 1500 })
  watcher.watchSearch('running', { status: 'active' })
  await watcher.check()
  const before = new Set(keysOf(watcher.ads().filter(({ active }) => active)))
  watcher.sandbox.advance(21 * day)
  const listing = Math.ceil(watcher.ads().filter(({ active }) => active).length / 100)
  await watcher.check({ left: listing + 1, whole: 100 })
  await watcher.check()

  const stopped = watcher.ads().filter(({ key, active }) => !active && before.has(key))
  expect(keysOf(watcher.digest().stopped)).toEqual(keysOf(stopped))
})

test('in a search too wide to read, an ad that begins to match among the newest is new', async () => {
  const watcher = await createWatcher({ ads: 3000 })
  watcher.watchSearch('spending', { spend_min: 500 })
  const matches = () => keysOf(watcher.ads().filter(({ figures }) => figures.eu_total_spend >= 500))
  await watcher.check()
  const before = matches()
  watcher.sandbox.advance(7 * day)
  await watcher.check()

  const read = keysOf(watcher.rowsOf('spending'))
  expect(watcher.subjects.get('spending').state.problem).toMatch(/newest 500/)
  expect(keysOf(watcher.digest().launched)).toEqual(
    matches().filter((key) => !before.includes(key) && read.includes(key)),
  )
})

test('a search’s stopped ads are not new again once they have been forgotten', () => {
  const subject = { key: 'search:1', state: { since: day, newest: 190 * day, seenWhole: true } }
  const stopped = (key, on) => ({ key, status: 'inactive', listedAt: 0, endedAt: on * day, metrics: {} })
  const ads = [stopped('meta:forgotten', 1), stopped('meta:lately', 199)]
  const { rows } = compare(subject, [], { at: 200 * day, ads, complete: true })
  expect(keysOf(rows.filter(({ launchedAt }) => launchedAt))).toEqual(['meta:lately'])
})

test('a search is not watched twice for being added on another day, in another order or as a sample', () => {
  const on = (days, state, mode = 'search') => {
    const search = { platform: 'meta', mode, state }
    return { call: callOf(search, days * day), rolling: rollingOf(search) }
  }
  const proven = { status: 'active', ad_started_to: '30d' }
  const watches = [{ key: 'search:1', addedAt: 100 * day, search: on(100, proven) }]
  const found = (...search) => watchOfSearch(on(103, ...search), watches, 103 * day)?.key

  expect(found(proven)).toBe('search:1')
  expect(found({ ...proven, sort_by: 'scaler' })).toBe('search:1')
  expect(found(proven, 'discover')).toBe('search:1')
  expect(found({ ...proven, ad_started_to: '33d' })).toBeUndefined()
  expect(found({ ...proven, ad_started_to: on(103, proven).call.params.ad_started_to })).toBeUndefined()
})
