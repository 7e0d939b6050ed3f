import type { Change } from '@contract/journal'
import { backgroundJob } from '@contract/operations/downloads'
import type { Ad, AdKey } from '@contract/records/ad'
import type { Watch, WatchedAd } from '@contract/tables/watch'
import { combine } from '../core/changes'
import type { Engine } from '../core/engine'
import type { Database } from '../database'
import { planAddAds } from '../folders/plans'
import { planKeep } from '../library/keep'
import { fetchMedia } from '../library/media'
import { compare, type Findings } from './compare'
import { planHistory } from './history'
import { memory } from './settings'
import { subjectsOf, type Subject } from './subjects'

export const readRows = (db: Database, subject: string): Promise<WatchedAd[]> =>
  db.watchedAds.where({ subject }).toArray()

/** Writes rows together with the records of their ads. */
export function planRows(rows: WatchedAd[], ads: Ad[]): Change {
  const keys = new Set(rows.map(({ adKey }) => adKey))
  const watchedRecords = ads.filter(({ key }) => keys.has(key)).map(({ extra, ...record }) => record)
  return { put: { watchedAds: rows, watchedRecords } }
}

/** Keeps new ads as the subject's watches ask. What the user has trashed or emptied stays out, of the folder too. */
async function planAutoKeep(db: Database, watches: Watch[], keys: AdKey[]): ReturnType<typeof planKeep> {
  const wishes = watches.flatMap(({ keep }) => keep ?? [])
  const { change, added } = await planKeep(db, wishes.length > 0 ? keys : [], { by: 'itself' })
  const kept = await db.kept.bulkGet(keys)
  const filed = [...added, ...kept.flatMap((row) => (row && row.trashedAt === undefined ? row.key : []))]
  const folders = await db.folders.bulkGet(wishes.flatMap(({ folder }) => folder ?? []))
  const filings = await Promise.all(
    folders.flatMap((folder) => (folder ? planAddAds(db, folder.key, filed) : [])),
  )
  return { change: combine(change, ...filings), added }
}

/** One entry for all that a check found of a subject. It reads afresh: the user may have changed things meanwhile. */
export async function saveFindings(engine: Engine, subject: Subject, findings: Findings): Promise<void> {
  const { db } = engine
  let added: AdKey[] = []
  await engine.write(async () => {
    const watches = (await db.watches.bulkGet(subject.watches.map(({ key }) => key))).filter(
      (each) => each !== undefined,
    )
    if (watches.length === 0) return undefined
    const current = { ...subject, state: await db.watchStates.get(subject.key) }
    const known = await readRows(db, subject.key)
    const { state, rows } = compare(current, known, findings)
    // A record is written when its ad is first seen and when it changes, not each time that its benchmark moves.
    const recorded = new Set(known.map(({ adKey }) => adKey))
    for (const row of rows) if (row.changedAt === findings.at) recorded.delete(row.adKey)
    const records = findings.ads.filter(({ key }) => !recorded.has(key))
    const launched = rows.filter(({ launchedAt }) => launchedAt === findings.at).map(({ adKey }) => adKey)
    const keeping = await planAutoKeep(db, watches, launched)
    added = keeping.added
    const history = await planHistory(db, state.since === undefined ? [] : findings.ads)
    return combine({ put: { watchStates: [state] } }, planRows(rows, records), history, keeping.change)
  })
  await fetchMedia(engine, added, backgroundJob)
}

/** Forgets ads that stopped long ago, and all that these watches do not cover. Kept ads keep their history. */
export async function planForgetting(db: Database, watches: Watch[], now: number): Promise<Change> {
  const covered = new Set((await subjectsOf(db, watches)).map(({ key }) => key))
  const watchStates = (await db.watchStates.toCollection().primaryKeys()).filter((key) => !covered.has(key))
  const rows = [
    ...(await db.watchedAds.where('subject').anyOf(watchStates).toArray()),
    ...(await db.watchedAds
      .where('ended.at')
      .below(now - memory)
      .toArray()),
  ]
  const leaving = new Set(rows.map(({ key }) => key))
  const ads = [...new Set(rows.map(({ adKey }) => adKey))]
  const others = await db.watchedAds.where('adKey').anyOf(ads).toArray()
  const staying = new Set(others.filter(({ key }) => !leaving.has(key)).map(({ adKey }) => adKey))
  const watchedRecords = ads.filter((key) => !staying.has(key))

  const kept = await db.kept.bulkGet(watchedRecords)
  const unkept = watchedRecords.filter((_, at) => !kept[at]).map((key) => `${key} `)
  const histories = await db.transaction('r', db.observations, () =>
    Promise.all(unkept.map((prefix) => db.observations.where('key').startsWith(prefix).primaryKeys())),
  )
  return { del: { watchStates, watchedAds: [...leaving], watchedRecords, observations: histories.flat() } }
}

/** Puts the records of watched ads back into the search cache, which is where cards are read from. */
export async function recall(db: Database, keys: readonly AdKey[]): Promise<void> {
  await db.transaction('rw', db.seen, db.watchedRecords, async () => {
    const seen = await db.seen.bulkGet([...keys])
    const records = await db.watchedRecords.bulkGet(keys.filter((_, at) => !seen[at]))
    await db.seen.bulkPut(records.filter((record) => record !== undefined))
  })
}
