import type { Change } from '@contract/journal'
import { keptJob } from '@contract/operations/downloads'
import type { AdKey } from '@contract/records/ad'
import { combine, isEmpty } from '../core/changes'
import type { Engine } from '../core/engine'
import { toggleStep } from '../core/history'
import type { Database } from '../database'
import { findKeys } from '../find'
import { keep, planKeep, trash } from '../library/keep'
import { fetchMedia } from '../library/media'
import { inLibrary } from '../library/read'

/** Past this many ads, listing a table's keys is quicker than reading a row for each. */
export const manyAds = 1000

/** The ad that a key of the form `<ad>` or `<ad> <something>` belongs to. An ad's key holds no space. */
export function adOfKey(key: string): AdKey {
  return key.split(' ', 1)[0] ?? key
}

export function countAds(count: number): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? 'ad' : 'ads'}`
}

export function trashedKeys(db: Database): Promise<AdKey[]> {
  return db.kept.orderBy('trashedAt').primaryKeys()
}

async function outsideLibrary(engine: Engine, keys: AdKey[]): Promise<AdKey[]> {
  if (keys.length <= manyAds) {
    const rows = await engine.db.kept.bulkGet(keys)
    return keys.filter((_, index) => !inLibrary(rows[index]))
  }
  // The index lists the whole library many times faster than Dexie does.
  const inside = new Set(await findKeys(engine, {}))
  return keys.filter((key) => !inside.has(key))
}

/** A change and the one that takes it back. */
export interface Reversible {
  change: Change
  inverse: Change
}

/**
 * An undoable edit that adds something to ads. Those that are not in the library are kept by the same entry, and
 * undoing it trashes them, because nothing but emptying the trash may delete an ad.
 */
export async function addToAds(
  engine: Engine,
  label: string,
  keys: readonly AdKey[],
  plan: (keys: AdKey[]) => Promise<Reversible> | Reversible,
): Promise<void> {
  const { db, write, append, history } = engine
  let added: AdKey[] = []
  let edit: Reversible = { change: {}, inverse: {} }

  await write(async () => {
    const distinct = new Set(keys)
    const outside = await outsideLibrary(engine, [...distinct])
    const keeping = await planKeep(db, outside, { by: 'user' })
    added = keeping.added
    // An ad of which nothing is known any more cannot be kept, and gets no rows either.
    edit = await plan([...distinct.difference(new Set(outside).difference(new Set(added)))])
    return combine(keeping.change, edit.change)
  })
  if (added.length === 0 && isEmpty(edit.change)) return

  const apply = (change: Change, move: typeof keep) => async (): Promise<void> => {
    await append(() => change)
    if (added.length > 0) await move(engine, added)
  }
  history.record(toggleStep(label, apply(edit.inverse, trash), apply(edit.change, keep)))
  await fetchMedia(engine, added, keptJob)
}
