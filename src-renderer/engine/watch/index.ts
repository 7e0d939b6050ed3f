import type { AdKey } from '@contract/records/ad'
import type { Watch, WatchTarget } from '@contract/tables/watch'
import { combine } from '../core/changes'
import type { Engine } from '../core/engine'
import { planLocalFolder } from '../folders/plans'
import { firstSight, hasEnded, listedAtOf } from './compare'
import { recordSightings } from './history'
import { Listing } from './listing'
import { createRunner, type Runner } from './runner'
import { watchSettings, type WatchSettings } from './settings'
import { planForgetting, planRows, readRows, recall } from './store'
import { brandKey, folderWatchKey, queryOf, readSubjects, watchOfSearch } from './subjects'

export interface WatchCommands {
  /** Gives how many were not watched already. */
  'watch.add': (targets: WatchTarget[]) => Promise<number>
  'watch.remove': (key: string) => Promise<void>
  /** `newFolder` names a folder to make for the kept ads. */
  'watch.setKeep': (key: string, keep: Watch['keep'], newFolder?: string) => Promise<void>
  'watch.markRead': (subjects: string[]) => Promise<void>
  'watch.check': Runner['checkNow']
  /** Pausing also ends the check that is running. */
  'watch.configure': (changed: Partial<WatchSettings>) => Promise<void>
  /** Fetches a brand's latest stopped ads, which also renews their pictures. Gives how many there were. */
  'watch.loadStopped': (subject: string, pages: number) => Promise<number>
  'watch.recall': (ads: readonly AdKey[]) => Promise<void>
}

function keyOf(target: WatchTarget, existing: Watch[]): string {
  if ('brand' in target) return brandKey(target.brand)
  if ('folder' in target) return folderWatchKey(target.folder)
  return watchOfSearch(target.search, existing, Date.now())?.key ?? `search:${crypto.randomUUID()}`
}

async function loadStopped({ db, ask, write }: Engine, key: string, pages: number): Promise<number> {
  const subjects = (await readSubjects(db)).filter((each) => each.key === key)
  const query = queryOf(subjects, Date.now())
  const listing = new Listing((call) => ask(call, { priority: 'user', purpose: 'watch' }), query)
  await listing.stoppedSince(-Infinity, pages)
  const ads = [...listing.ads.values()].filter(hasEnded)
  await write(async () => {
    // What is news is left for a check to report.
    const newest = (await db.watchStates.get(key))?.newest ?? -Infinity
    const known = new Set((await readRows(db, key)).map(({ adKey }) => adKey))
    const earlier = ads.filter((ad) => !known.has(ad.key) && listedAtOf(ad) <= newest)
    return planRows(
      earlier.map((ad) => firstSight(ad, key, Date.now())),
      earlier,
    )
  })
  return ads.length
}

export function startWatch(engine: Engine): WatchCommands {
  const { db, write, edit, onMain } = engine
  const runner = createRunner(engine)
  let inTrouble = false

  engine.onSeen((ads) => recordSightings(engine, ads))
  onMain('clock.ticked', runner.review)
  onMain('service.changed', ({ trouble }) => {
    if (inTrouble && !trouble) runner.wake()
    inTrouble = trouble !== undefined
  })

  return {
    'watch.add': async (targets) => {
      let watches: Watch[] = []
      await write(async () => {
        const existing = await db.watches.toArray()
        const wanted = new Map(targets.map((target) => [keyOf(target, existing), target]))
        for (const { key } of existing) wanted.delete(key)
        watches = [...wanted].map(([key, target]) => ({ ...target, key, addedAt: Date.now() }))
        return { put: { watches } }
      })
      runner.wake()
      return watches.length
    },
    'watch.configure': async (changed) => {
      await write(async () => watchSettings.change({ ...(await watchSettings.read(db)), ...changed }))
      if (changed.paused) runner.stop()
      runner.wake()
    },
    'watch.remove': (key) =>
      edit('Stop watching', async () => {
        const rest = (await db.watches.toArray()).filter((each) => each.key !== key)
        return combine({ del: { watches: [key] } }, await planForgetting(db, rest, Date.now()))
      }),
    'watch.setKeep': (key, keep, newFolder) =>
      write(async () => {
        const watch = await db.watches.get(key)
        if (!watch) return undefined
        const made = newFolder === undefined ? undefined : await planLocalFolder(db, newFolder)
        const watches = [{ ...watch, keep: made ? { folder: made.folder.key } : keep }]
        return combine(made?.change ?? {}, { put: { watches } })
      }),
    'watch.markRead': (subjects) =>
      edit('Mark as read', async () => {
        const states = (await db.watchStates.bulkGet(subjects)).filter((state) => state !== undefined)
        // Up to its latest change and not up to now: a check that is under way dates its changes from its start.
        const latest = async (key: string): Promise<number | undefined> =>
          (await db.watchedAds.where('[subject+changedAt]').between([key, 0], [key, Infinity]).last())
            ?.changedAt
        const read = states.map(async (state) => ({ ...state, readAt: await latest(state.key) }))
        return { put: { watchStates: await Promise.all(read) } }
      }),
    'watch.check': runner.checkNow,
    'watch.loadStopped': (subject, pages) => loadStopped(engine, subject, pages),
    'watch.recall': (ads) => recall(db, ads),
  }
}
