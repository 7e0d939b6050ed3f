import type { AdKey } from '@contract/records/ad'
import type { Results } from '@contract/search/protocol'
import type { Query } from '@contract/search/query'
import { parseSearch, type Term } from '@contract/search/text'
import { index, useIndex, type Live } from './live-index'

export interface Found {
  /** The same for the same query. */
  id: string
  terms: Term[]
  /** For a moment after the app starts, only those of the first screen. */
  keys: readonly AdKey[]
  results: Results
}

const same = (a?: Int32Array, b?: Int32Array): boolean =>
  a?.length === b?.length && !a?.some((value, n) => value !== b?.[n])

/** The ads that match a query, in order and live. */
export function useFound(query: () => Query): Live<Found> {
  return useIndex<Query, Found>(async (asked, shown) => {
    const id = JSON.stringify(asked)
    const results = await index.ask('search', asked)
    const before = shown.value?.id === id ? shown.value : undefined
    // Most edits leave the order as it was, and then nothing is drawn again.
    if (
      before?.results.epoch === results.epoch &&
      same(before.results.slots, results.slots) &&
      same(before.results.stackSizes, results.stackSizes) &&
      before.keys.length === results.slots.length
    )
      return before

    const found = { id, results, terms: before?.terms ?? parseSearch(asked.text ?? '') }
    const early = setTimeout(() => before ?? (shown.value = { ...found, keys: results.firstKeys }))
    const keys = await index.keysOf(results).finally(() => clearTimeout(early))
    return keys && { ...found, keys }
  }, query)
}
