import { isPlatform, type Platform } from '@contract/records/ad'
import type { Call } from '@contract/service/endpoints'
import { dayOf, daysAgo } from '@renderer/components/filters/days'
import type { FilterState } from '@renderer/components/filters/filter'
import { searchSets } from '@renderer/components/filters/sets'
import { filterParams, listParams, readState, toRouteQuery } from '@renderer/components/filters/state'

/** All that Explore shows, as plain data. */
export interface Search {
  platform: Platform
  /** Discover is a sample of the service's best performers, in no order. */
  mode: 'search' | 'discover'
  state: FilterState
  /** Repeats a shuffle. With none, the day is the seed: the list holds still while it is paged, and is new tomorrow. */
  seed?: string
}

export type SearchCall = Call<`${Platform}.search` | `${Platform}.discover`>

export const longestSeed = 64

export function shuffles({ mode, state }: Search): boolean {
  return mode === 'discover' || state.sort_by === 'scaler'
}

/** The search in a route's query. Whatever does not belong is left out. */
export function readSearch(query: Record<string, unknown>): Search {
  const platform = typeof query.on === 'string' && isPlatform(query.on) ? query.on : 'meta'
  const search: Search = {
    platform,
    mode: query.mode === 'discover' ? 'discover' : 'search',
    state: readState(searchSets[platform], query),
  }
  const seed = typeof query.seed === 'string' && query.seed.slice(0, longestSeed).toWellFormed().trim()
  return seed && shuffles(search) ? { ...search, seed } : search
}

/** The same path for the same search, however its state was put together. */
export function pathOf({ platform, mode, state, seed }: Search): string {
  const read = readSearch({ ...state, on: platform, mode, seed })
  const query = toRouteQuery({
    on: platform,
    mode: mode === 'search' ? undefined : mode,
    ...read.state,
    seed: read.seed,
  })
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, value]),
  )
  return `/explore?${new URLSearchParams(pairs).toString()}`
}

export function seedOf({ seed }: Search, now: number): string {
  return seed ?? dayOf('0d', now)
}

/** The call that lists a search at a moment. Dates such as "30 or more days ago" depend on the moment. */
export function callOf(search: Search, now: number): SearchCall {
  const { platform, mode, state } = search
  const params = (mode === 'discover' ? filterParams : listParams)(searchSets[platform], state, now)
  return {
    endpoint: `${platform}.${mode}`,
    params: shuffles(search) ? { ...params, seed: seedOf(search, now) } : params,
  }
}

/** The parameters of its call that move with the calendar. */
export function rollingOf({ platform, state }: Search): string[] {
  return searchSets[platform].filters
    .flatMap((filter) => (filter.kind === 'dates' ? [filter.from, filter.to] : []))
    .filter((name) => daysAgo(String(state[name])) !== undefined)
}

/** The call that sums up all that the search's filters match. */
export function insightsCallOf({ platform, state }: Search, now: number): Call<`${Platform}.aggregates`> {
  const params = filterParams(searchSets[platform], { ...state, max_ads_per_brand: undefined }, now)
  return { endpoint: `${platform}.aggregates`, params }
}
