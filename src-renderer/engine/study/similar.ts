import type { AdKey } from '@contract/records/ad'
import type { Database } from '../database'
import { inLibrary } from '../library/read'
import type { Prints } from './loaded-prints'
import { alike, sameCreative } from './print'

/** Kept ads, nearest first. */
export interface Similar {
  same: AdKey[]
  alike: AdKey[]
}

/** Files that are looked up, and ads that are listed for one file. */
const limits = { files: 60, adsPerFile: 200 }

/** The ads of an ad's stack, itself among them, whether or not they are in the trash. */
export async function stackOf(db: Database, ad: AdKey): Promise<AdKey[]> {
  const row = await db.stacks.get(ad)
  return row ? db.stacks.where({ stack: row.stack }).primaryKeys() : []
}

/** Compares a print with every kept picture and video frame. `ad` is the one it is from, whose stack counts too. */
export async function findSimilar(db: Database, prints: Prints, print: string, ad?: AdKey): Promise<Similar> {
  const files = [...prints.pictures.near(print, true), ...prints.videos.near(print, true)]
    .filter(({ distance }) => distance <= alike)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, limits.files)

  return db.transaction('r', [db.fingerprints, db.stacks, db.kept], async () => {
    const [stack, ...users] = await Promise.all([
      ad === undefined ? [] : stackOf(db, ad),
      ...files.map(async ({ hash }) => {
        const keys = await db.fingerprints.where({ hash }).limit(limits.adsPerFile).primaryKeys()
        return keys.map((key) => key.slice(0, key.lastIndexOf(' ')))
      }),
    ])
    const same = new Set([
      ...stack,
      ...users.filter((_, at) => (files[at]?.distance ?? 1) <= sameCreative).flat(),
    ])
    const kept = await db.kept.bulkGet([...new Set([...same, ...users.flat()])])
    const found = kept.flatMap((row) => (inLibrary(row) && row.key !== ad ? [row.key] : []))
    return { same: found.filter((key) => same.has(key)), alike: found.filter((key) => !same.has(key)) }
  })
}
