import { expect, test } from 'vitest'
import { digestOf, summarise } from '@renderer/engine/watch/digest'
import { labelOf, standingOf } from '@renderer/features/watch/looks'

test('what begins to match a search is called new, since it may have launched long ago', () => {
  const digest = (subject) => digestOf([{ subject, adKey: subject, launchedAt: 1 }], 0)
  expect(summarise([digest('brand:a')])).toBe('1 launched')
  expect(summarise([digest('search:1')])).toBe('1 new')
  expect(labelOf('launched', ['brand:a', 'search:1'])).toBe('Launched or new')
})

test('a search’s row says what it counts, and gives no count that it does not know', () => {
  const standing = (endpoint, params, state) => {
    const watches = [{ addedAt: 0, search: { call: { endpoint, params } } }]
    return standingOf({ watches, state: { since: 1, checkedAt: 2, ...state } }, 2)
  }
  expect(standing('meta.search', {}, { running: 7 })).toBe('7 ads running · checked just now')
  expect(standing('tiktok.search', {}, { running: 7 })).toBe('7 posts · checked just now')
  expect(standing('meta.search', { status: 'inactive' }, { running: 0 })).toBe('Checked just now')
  expect(standing('meta.search', {}, { running: 900, problem: 'Only the newest' })).toBe('Checked just now')
})
