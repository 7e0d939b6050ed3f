import type { Ad, AdKey } from '@contract/records/ad'
import type { Stores } from '../core/stores'

/** The pages of one list of ads that have been fetched so far. */
export interface CachedList {
  key: string
  /** When its first page was fetched. */
  at: number
  keys: AdKey[]
  pages: number
  more: boolean
  total?: number
  seed?: string
}

export interface CachedReply {
  key: string
  at: number
  value: unknown
}

/** The search cache. It skips the journal and can be emptied at any time. */
export interface CacheTables {
  seen: Ad
  lists: CachedList
  replies: CachedReply
}

export const cacheStores: Stores<CacheTables> = {
  seen: 'key, seenAt',
  lists: 'key, at',
  replies: 'key, at',
}
