import type { ShallowRef } from 'vue'
import type { AdKey } from '@contract/records/ad'
import type { Query } from '@contract/search/query'
import { index, useIndex } from './live-index'

export interface Found {
  keys: readonly AdKey[]
}

/** The ads that match a query, in order and live. */
export function useFound(query: () => Query): Readonly<ShallowRef<Found | undefined>> {
  return useIndex(async (asked) => {
    const keys = await index.keysOf(await index.ask('search', asked))
    return keys && { keys }
  }, query).answer
}
