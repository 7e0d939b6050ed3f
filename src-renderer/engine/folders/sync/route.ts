import type { ServerItem } from '@contract/records/collections'
import { pageSize, resultCap, unaskedRequests } from '@contract/service/limits'

/** The look-up of a folder's unknown items, as far as it has come. */
export interface Search {
  /** The folder's items in the order of its GET. The resolve call is expected, not promised, to page in that order. */
  items: readonly ServerItem[]
  /** The item ids that each page gave. */
  pages: Map<number, string[]>
  /** Item ids that were asked for one by one. */
  asked: Set<string>
}

export const pageAt = (position: number): number => Math.floor(position / pageSize) + 1

/** Whether the pages read so far held only what was expected of them. */
function isInOrder({ items, pages }: Search): boolean {
  return [...pages].every(([page, itemIds]) => {
    const expected = new Set(items.slice((page - 1) * pageSize, page * pageSize).map((item) => item.itemId))
    return itemIds.every((itemId) => expected.has(itemId))
  })
}

/**
 * The cheapest next request for the wanted items, or none when the service has had its chance to describe them all.
 * That is the page where an item should be. If the pages turn out to be in another order, it is the other pages or
 * one request an ad, whichever is fewer.
 */
export function nextLookup(
  search: Search,
  wanted: ReadonlySet<string>,
): { page: number } | { ad: ServerItem } | undefined {
  const { items, pages, asked } = search
  const reachable = items.slice(0, resultCap)
  const byItself = (some: readonly ServerItem[]): ServerItem[] =>
    some.filter(({ itemId, platform, adId }) => wanted.has(itemId) && platform && adId && !asked.has(itemId))

  if (isInOrder(search)) {
    const position = reachable.findIndex(({ itemId }, at) => wanted.has(itemId) && !pages.has(pageAt(at)))
    if (position >= 0) return { page: pageAt(position) }
    const beyond = byItself(items.slice(resultCap))
    return beyond[0] && beyond.length <= unaskedRequests ? { ad: beyond[0] } : undefined
  }

  const unread = Array.from({ length: pageAt(reachable.length - 1) }, (_, at) => at + 1).filter(
    (page) => !pages.has(page),
  )
  const singles = byItself(items)
  const missing = items.filter(({ itemId }) => wanted.has(itemId) && !asked.has(itemId))
  if (missing.length === 0 || unread[0] === undefined) return undefined
  return singles[0] && singles.length === missing.length && singles.length < unread.length
    ? { ad: singles[0] }
    : { page: unread[0] }
}

/** The wanted items that a finished search should have found. One that has changed page since may have been missed. */
export function notFound(
  { items, pages }: Search,
  now: readonly ServerItem[],
  wanted: ReadonlySet<string>,
): string[] {
  const pagesThen = new Map(items.map(({ itemId }, at) => [itemId, pageAt(at)]))
  for (const itemId of [...pages.values()].flat()) pagesThen.delete(itemId)
  return now.flatMap(({ itemId }, at) =>
    wanted.has(itemId) && pagesThen.get(itemId) === pageAt(at) ? [itemId] : [],
  )
}
