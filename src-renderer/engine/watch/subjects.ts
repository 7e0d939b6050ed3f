import type { Platform } from '@contract/records/ad'
import { callKey } from '@contract/service/call-key'
import type { Call } from '@contract/service/endpoints'
import type { Watch, WatchedSearch, WatchState } from '@contract/tables/watch'
import type { Database } from '../database'
import { brandIdIn } from '../folders/sync/items'
import { day } from './settings'

/** What has a digest: a brand, watched by itself or through a folder, or a search. */
export interface Subject {
  key: string
  name: string
  /** Absent on a search. */
  brand?: string
  /** The watches that it comes from, its own first. */
  watches: Watch[]
  state?: WatchState
}

export const brandKey = (brand: string): string => `brand:${brand}`
export const folderWatchKey = (folder: string): string => `folder:${folder}`

export async function brandsInFolder(db: Database, folder: string): Promise<string[]> {
  const members = await db.members.where('key').startsWith(`${folder} `).toArray()
  return [...new Set(members.flatMap(({ item }) => brandIdIn(item) ?? []))]
}

export async function subjectsOf(db: Database, watches: Watch[]): Promise<Subject[]> {
  const subjects = new Map<string, Subject>()
  const add = (watch: Watch, key: string, name: string, brand?: string): unknown =>
    subjects.set(key, { key, name, brand, watches: [...(subjects.get(key)?.watches ?? []), watch] })

  for (const watch of watches) {
    if ('search' in watch) add(watch, watch.key, watch.search.name)
    else if ('brand' in watch) add(watch, watch.key, watch.brand, watch.brand)
    else for (const brand of await brandsInFolder(db, watch.folder)) add(watch, brandKey(brand), brand, brand)
  }
  const states = await db.watchStates.bulkGet([...subjects.keys()])
  return [...subjects.values()].map((subject, at) => ({
    ...subject,
    name: states[at]?.name ?? subject.name,
    state: states[at],
  }))
}

export async function readSubjects(db: Database): Promise<Subject[]> {
  return subjectsOf(db, await db.watches.toArray())
}

export interface Query {
  platform: Platform
  filters: Call<`${Platform}.search`>['params'] & Record<string, unknown>
}

/** A check chooses its own order, and lists all the matches and not a sample of them. */
const ignored = ['sort_by', 'sort_order', 'seed', 'limit', 'max_ads_per_brand', 'page']

function searchQuery({ call, rolling = [] }: WatchedSearch, addedAt: number, now: number): Query {
  const passed = Math.floor(now / day) - Math.floor(addedAt / day)
  const movedOn = (date: unknown): string =>
    new Date(Date.parse(String(date)) + passed * day).toISOString().slice(0, 10)
  const filters = Object.entries<unknown>(call.params)
    .filter(([name, value]) => value !== undefined && !ignored.includes(name))
    .map(([name, value]): [string, unknown] => [name, rolling.includes(name) ? movedOn(value) : value])
  return { platform: call.endpoint.split('.')[0] as Platform, filters: Object.fromEntries(filters) }
}

/** What to list for one search, or for the running ads of some brands. */
export function queryOf(subjects: Subject[], now: number): Query {
  const watch = subjects[0]?.watches[0]
  if (watch && 'search' in watch) return searchQuery(watch.search, watch.addedAt, now)
  return {
    platform: 'meta',
    filters: { status: 'active', brand_ids: subjects.flatMap(({ brand }) => brand ?? []) },
  }
}

/** The watch whose checks already list this search, though it was added on another day or in another order. */
export function watchOfSearch(search: WatchedSearch, watches: Watch[], now: number): Watch | undefined {
  const listingOf = (each: WatchedSearch, addedAt: number): string => {
    const { platform, filters } = searchQuery(each, addedAt, now)
    const call = { endpoint: `${platform}.search`, params: filters } as Call
    return `${callKey(call)} ${each.rolling?.join() ?? ''}`
  }
  const wanted = listingOf(search, now)
  return watches.find((watch) => 'search' in watch && listingOf(watch.search, watch.addedAt) === wanted)
}
