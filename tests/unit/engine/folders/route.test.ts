import { expect, test } from 'vitest'
import type { ServerItem } from '@contract/records/collections'
import { nextLookup, notFound, type Search } from '@renderer/engine/folders/sync/route'

const itemsOf = (count: number): ServerItem[] =>
  Array.from({ length: count }, (_, at) => ({ itemId: `${at}`, platform: 'meta', adId: `${at}` }))

/** The requests that finding some items takes, when the resolve call pages in the order of `served`. */
function requestsFor(items: ServerItem[], positions: number[], served = items) {
  const wanted = new Set(positions.map(String))
  const search: Search = { items, pages: new Map(), asked: new Set() }
  const made: string[] = []
  for (let next; (next = nextLookup(search, wanted));) {
    const found = 'page' in next ? served.slice((next.page - 1) * 100, next.page * 100) : [next.ad]
    const ids = found.map(({ itemId }) => itemId)
    if ('page' in next) search.pages.set(next.page, ids)
    for (const id of ids) wanted.delete(id)
    made.push('page' in next ? `page ${next.page}` : `ad ${next.ad.adId}`)
  }
  return made
}

test('only the pages that hold new items are paid for', () => {
  expect(requestsFor(itemsOf(900), [0, 5, 99, 850])).toEqual(['page 1', 'page 9'])
})

test('if the service pages in another order, a few items are fetched one by one and many by the other pages', () => {
  const items = itemsOf(500)
  expect(requestsFor(items, [0, 1], items.toReversed())).toEqual(['page 1', 'ad 0', 'ad 1'])
  expect(requestsFor(items, [0, 1, 2, 3, 4], items.toReversed())).toEqual(
    [1, 2, 3, 4, 5].map((page) => `page ${page}`),
  )
})

test('past the 10,000 results that can be paged, a few items are fetched one by one and many are not', () => {
  const items = itemsOf(10_020)
  expect(requestsFor(items, [10_005])).toEqual(['ad 10005'])
  expect(
    requestsFor(
      items,
      Array.from({ length: 20 }, (_, at) => 10_000 + at),
    ),
  ).toEqual([])
})

test('an item that slid onto another page during the search is not given up', () => {
  const items = itemsOf(150)
  const search: Search = { items, pages: new Map([[1, []]]), asked: new Set() }
  expect(notFound(search, [{ itemId: 'new' }, ...items], new Set(['3', '99', 'new']))).toEqual(['3'])
})
