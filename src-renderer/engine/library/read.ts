import type { Table } from 'dexie'
import type { Ad, AdKey } from '@contract/records/ad'
import { mergeAds } from '@contract/records/merge'
import { fileKey, type Kept, type KeptFile } from '@contract/tables/library'
import type { Database } from '../database'

/** All that is known of each ad, from the library and the search cache. */
export async function readAds(db: Database, keys: readonly AdKey[]): Promise<(Ad | undefined)[]> {
  const [kept, seen] = await Promise.all([db.ads.bulkGet([...keys]), db.seen.bulkGet([...keys])])
  return seen.map((ad, index) => (ad ? mergeAds(kept[index], ad) : kept[index]))
}

/** An Instagram link holds no id, so a post that has been seen is known by its address. */
export async function postsByUrl(db: Database, urls: Set<string>): Promise<Map<string, AdKey>> {
  const posts = new Map<string, AdKey>()
  for (const table of urls.size > 0 ? [db.seen, db.ads] : [])
    for (const { key, sourceUrl = '' } of await table.where('key').startsWith('instagram:').toArray())
      if (urls.has(sourceUrl)) posts.set(sourceUrl, key)
  return posts
}

/** The rows of one ad, in a table whose keys are `<ad> <something>`. It needs no index. */
export function rowsOfAd<Row>(table: Table<Row, string>, ad: AdKey): Promise<Row[]> {
  return table.where('key').startsWith(`${ad} `).toArray()
}

/** What a card shows. */
export interface Card {
  ad: Ad
  kept?: Kept
  picture?: KeptFile
  video?: KeptFile
  stars?: number
}

export async function readCards(db: Database, keys: readonly AdKey[]): Promise<Card[]> {
  const tables = [db.ads, db.seen, db.kept, db.files, db.ratings]
  const [ads, kept, pictures, videos, ratings] = await db.transaction('r', tables, () =>
    Promise.all([
      readAds(db, keys),
      db.kept.bulkGet([...keys]),
      db.files.bulkGet(keys.map((key) => fileKey(key, 'picture'))),
      db.files.bulkGet(keys.map((key) => fileKey(key, 'video'))),
      db.ratings.bulkGet([...keys]),
    ]),
  )
  return ads.flatMap((ad, at) =>
    ad ? [{ ad, kept: kept[at], picture: pictures[at], video: videos[at], stars: ratings[at]?.stars }] : [],
  )
}

export function inLibrary(kept: Kept | undefined): kept is Kept {
  return kept !== undefined && kept.trashedAt === undefined
}
