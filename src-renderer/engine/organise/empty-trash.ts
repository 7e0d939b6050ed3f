import type { Change, TableName } from '@contract/journal'
import type { AdKey } from '@contract/records/ad'
import type { Engine } from '../core/engine'
import { journalStores, type Database } from '../database'
import { adOfKey, trashedKeys } from './edit-ads'

/** Large tables whose keys alone tell the ad, so that their rows need not be read. */
const keyedByAd = new Set<TableName>([
  'ads',
  'kept',
  'files',
  'observations',
  'transcripts',
  'tags',
  'ratings',
  'fingerprints',
  'screenTexts',
  'stacks',
])

/** A watch goes on reporting an ad that is not in the library, from a record of its own. */
const spared = 'watchedRecords'

/** Keeps each entry well under the journal's limit. */
const adsPerEntry = 25_000

async function keysOfAds(db: Database, name: TableName, ads: Set<AdKey>): Promise<string[]> {
  const table = db.table<{ key: string; ad?: AdKey }, string>(name)
  if (name === 'members')
    return (await table.toCollection().primaryKeys()).filter((key) =>
      ads.has(key.slice(key.indexOf(' ') + 1)),
    )
  if (keyedByAd.has(name))
    return (await table.toCollection().primaryKeys()).filter((key) => ads.has(adOfKey(key)))
  return (await table.toArray())
    .filter(({ key, ad }) => ads.has(adOfKey(key)) || (ad !== undefined && ads.has(ad)))
    .map(({ key }) => key)
}

async function planDrop(db: Database, ads: Set<AdKey>): Promise<Change> {
  const del: Change['del'] = {}
  for (const name of Object.keys(journalStores).filter((each) => each !== spared) as TableName[])
    del[name] = await keysOfAds(db, name, ads)
  const droppedAt = Date.now()
  return { del, put: { dropped: [...ads].map((key) => ({ key, droppedAt })) } }
}

/**
 * Deletes ads for good, with their files and every row that is about them. It passes over any that are not in the
 * trash, and makes no intent, so the server's folders stay as they are. It gives how many it deleted.
 */
export async function deleteForGood({ db, write, history }: Engine, keys: readonly AdKey[]): Promise<number> {
  let deleted = 0
  for (let start = 0; start < keys.length; start += adsPerEntry) {
    let ads = new Set<AdKey>()
    await write(async () => {
      ads = new Set(keys.slice(start, start + adsPerEntry)).intersection(new Set(await trashedKeys(db)))
      return ads.size > 0 ? planDrop(db, ads) : undefined
    })
    if (ads.size > 0) history.clear()
    deleted += ads.size
  }
  return deleted
}
