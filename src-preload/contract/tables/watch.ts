import type { Ad, AdKey, Platform } from '../records/ad'
import type { Call } from '../service/endpoints'

export interface WatchedSearch {
  name: string
  /** Its filters. A check chooses the order and the pages. */
  call: Call<`${Platform}.search` | `${Platform}.discover`>
  /** Parameters that hold a day such as "30 days ago". They move on by a day for each day since it was added. */
  rolling?: string[]
}

export type WatchTarget = { brand: string } | { folder: string } | { search: WatchedSearch }

/** Something that the user watches: a brand, a search, or every brand in a folder. */
export type Watch = WatchTarget & {
  /** `brand:<id>`, `folder:<the folder's key>` or `search:<random id>` */
  key: string
  addedAt: number
  /** Set when its new ads are kept by themselves, with the key of the folder that they go into, if any. */
  keep?: { folder?: string }
}

/** How the checks of one brand or search stand. */
export interface WatchState {
  /** `brand:<id>` or the key of a search's watch. A folder has no state: each of its brands has one. */
  key: string
  /** Of a brand: the page name that most of its ads ran under at the last complete listing. */
  name?: string
  /** The first check, which is the baseline. Absent while none has got through. */
  since?: number
  /** The last check that ran to its end. */
  checkedAt: number
  /** The latest `listedAt` that such a check saw. An unknown ad listed after it is new, by the service's own clock. */
  newest?: number
  /** Some check has seen the whole listing. */
  seenWhole?: true
  /** Its ads that are running, as far as is known. */
  running: number
  /** Why the last check says less than it should, ready to show. */
  problem?: string
  /** Changes up to this moment have been read. */
  readAt?: number
}

export interface Sign {
  figure: 'dailyReach' | 'reachRank' | 'duplicates'
  from: number
  to: number
}

/** What an ad's figures are compared with: each at its worst since the ad was first seen or last scaled. */
export interface Benchmark extends Partial<Record<Sign['figure'], number>> {
  /** Total reach on one day of its run. Only where the service gives no daily figure. */
  total?: { reach: number; day: number }
}

/** One ad of a watched brand or search. The times of its changes are those of the checks that noticed them. */
export interface WatchedAd {
  /** `<subject> <adKey>` */
  key: string
  /** The key of its `WatchState`. */
  subject: string
  /** Not named `ad`: this row is the watch's memory, and stays when the ad is emptied from the library. */
  adKey: AdKey
  /** The ad's own first day. */
  startedAt?: number
  /** Days that it had run when this row was written. */
  days?: number
  benchmark: Benchmark
  /** The first complete listing that lacked it. In a search, it has only ceased to match. */
  missingAt?: number
  /** Set while it is not running: since when that is known, and whether the service said so or two listings lacked it. */
  ended?: { at: number; evidence: 'said' | 'absent' }
  launchedAt?: number
  /** Absent on an ad that had stopped before it was watched. */
  stoppedAt?: number
  scalingAt?: number
  signs?: Sign[]
  /** When it was found still running after 30 days. */
  lastingAt?: number
  /** The latest of the four times above. */
  changedAt?: number
}

export interface WatchTables {
  watches: Watch
  watchStates: WatchState
  watchedAds: WatchedAd
  /** Each watched ad as it was at its last change, for when the search cache has let it go. */
  watchedRecords: Ad
}
