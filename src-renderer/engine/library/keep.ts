import type { Change } from '@contract/journal'
import { keptJob } from '@contract/operations/downloads'
import type { Ad, AdKey } from '@contract/records/ad'
import type { Kept } from '@contract/tables/library'
import { combine } from '../core/changes'
import type { Engine } from '../core/engine'
import type { Database } from '../database'
import { fetchMedia } from './media'
import { observe } from './observe'
import { inLibrary, readAds } from './read'

export interface KeepOptions {
  /** Sync and watches do not bring back what the user trashed or emptied. The user's own hand does. */
  by: 'user' | 'itself'
  quality?: Kept['quality']
  /** What the caller has at hand, in case the search cache has been emptied since. */
  records?: readonly Ad[]
}

/**
 * The change that puts ads into the library, from what the search cache knows of them, and which ads it adds.
 * Write it, alone or combined with more, and then call `fetchMedia`.
 */
export async function planKeep(
  db: Database,
  keys: readonly AdKey[],
  { by, quality, records = [] }: KeepOptions,
): Promise<{ change: Change; added: AdKey[] }> {
  const distinct = [...new Set(keys)]
  const kept = await db.kept.bulkGet(distinct)
  const absent = distinct.filter((_, index) => !kept[index])
  const [known, dropped] = await Promise.all([readAds(db, absent), db.dropped.bulkGet(absent)])
  const atHand = new Map(records.map((ad) => [ad.key, ad]))
  const ads = absent.map((key, index) => known[index] ?? atHand.get(key))

  // An ad in the trash has its record still, so restoring any number of them is a small change.
  const restored = kept.flatMap((row) =>
    by === 'user' && row?.trashedAt !== undefined
      ? [{ key: row.key, keptAt: row.keptAt, quality: quality ?? row.quality }]
      : [],
  )
  const adding = ads.flatMap((ad, index) => (ad && (by === 'user' || !dropped[index]) ? [ad] : []))
  const keptAt = Date.now()
  const rows = [...restored, ...adding.map(({ key }) => ({ key, keptAt, quality }))]
  const change = combine({
    put: { ads: adding, kept: rows, observations: adding.flatMap((ad) => observe(ad)) },
    del: {
      dropped: by === 'user' ? dropped.flatMap((row, index) => (row && ads[index] ? [row.key] : [])) : [],
    },
  })
  return { change, added: rows.map(({ key }) => key) }
}

/** Keeps ads at the user's wish and starts their downloads. It gives the ads that were not in the library before. */
export async function keep(engine: Engine, keys: readonly AdKey[]): Promise<AdKey[]> {
  let added: AdKey[] = []
  await engine.write(async () => {
    const planned = await planKeep(engine.db, keys, { by: 'user' })
    added = planned.added
    return planned.change
  })
  await fetchMedia(engine, added, keptJob)
  return added
}

/** Moves ads to the trash, where they keep their files, folders and notes. It gives the ads that it moved. */
export async function trash({ db, write, main }: Engine, keys: readonly AdKey[]): Promise<AdKey[]> {
  let moved: Kept[] = []
  await write(async () => {
    const trashedAt = Date.now()
    moved = (await db.kept.bulkGet([...keys])).filter(inLibrary).map((row) => ({ ...row, trashedAt }))
    return { put: { kept: moved } }
  })
  const movedKeys = moved.map((row) => row.key)
  await main('downloads.drop', { keys: movedKeys })
  return movedKeys
}
