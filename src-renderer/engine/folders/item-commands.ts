import type { Change } from '@contract/journal'
import { keptJob } from '@contract/operations/downloads'
import type { AdKey } from '@contract/records/ad'
import { combine } from '../core/changes'
import type { Engine } from '../core/engine'
import type { Step } from '../core/history'
import { planKeep, trash } from '../library/keep'
import { fetchMedia } from '../library/media'
import type { Links } from './links'
import { sortByMembership } from './plans'
import type { Sync } from './start-sync'
import { addItems, removeItems } from './sync/edits'
import { costOfAdding, costOfRemoving, describeItem, type ItemStanding } from './sync/standing'

export interface ItemCommands {
  /** Ads are kept too. Each gives how many items it changed. */
  'folders.add': (folder: string, items: readonly string[]) => Promise<number>
  'folders.remove': (folder: string, items: readonly string[]) => Promise<number>
  'folders.move': (from: string, to: string, items: readonly string[]) => Promise<number>
  /** The requests that each would take. */
  'folders.costOfAdding': (folder: string, items: readonly string[]) => number
  'folders.costOfRemoving': (folder: string, items: readonly string[]) => number
  'folders.itemStanding': (folder: string, item: string) => ItemStanding
  'folders.keyForLink': Links['keyFor']
  'folders.findLink': Links['find']
}

interface Placed {
  folder: string
  items: readonly string[]
}

/** Items into one folder and out of another. Either half can be missing. */
interface Shift {
  into?: Placed
  outOf?: Placed
  /** Ads that came into the library with the shift that this one takes back. */
  unkeep?: readonly AdKey[]
}

export function itemCommands(engine: Engine, { ledger, runner }: Sync, links: Links): ItemCommands {
  const { db } = engine

  async function narrow(placed: Placed | undefined, to: 'held' | 'lacking'): Promise<Placed | undefined> {
    if (!placed || !ledger.folders.has(placed.folder)) return undefined
    const { folder } = placed
    const { held, lacking } = await sortByMembership(db, folder, placed.items.map(links.current))
    if (to === 'lacking') return { folder, items: lacking }
    const renamed = lacking
      .map((item) => runner.currentName(folder, item))
      .filter((item, at) => item !== lacking[at])
    return { folder, items: [...new Set([...held, ...(await sortByMembership(db, folder, renamed)).held])] }
  }

  /** Undo is one more shift, worked out afresh, so it holds whether or not the server has heard of the first. */
  async function shift(wanted: Shift): Promise<Shift> {
    let back: Shift = {}
    await engine.write(async () => {
      const [into, outOf] = await Promise.all([narrow(wanted.into, 'lacking'), narrow(wanted.outOf, 'held')])
      if (wanted.into && !into) return undefined
      const isAds = into && ledger.folders.get(into.folder)?.kind === 'ads'
      const keeping = await planKeep(db, isAds ? [...new Set(wanted.into?.items.map(links.current))] : [], {
        by: 'user',
      })
      back = { into: outOf, outOf: into, unkeep: keeping.added }
      const now = Date.now()
      const changes: (Change | undefined)[] = [
        into && addItems(ledger, into.folder, into.items, now),
        outOf && removeItems(ledger, outOf.folder, outOf.items, now, into?.folder),
      ]
      return combine(keeping.change, ...changes.filter((change) => change !== undefined))
    })
    await fetchMedia(engine, back.unkeep ?? [], keptJob)
    if (wanted.unkeep?.length) await trash(engine, wanted.unkeep.map(links.current))
    return back
  }

  const stepBack = (label: string, back: Shift): Step => ({
    label,
    undo: async () => stepBack(label, await shift(back)),
  })

  async function run(label: string, wanted: Shift): Promise<number> {
    const back = await shift(wanted)
    const count = Math.max(
      ...[back.into?.items, back.outOf?.items, back.unkeep].map((items) => items?.length ?? 0),
    )
    if (count > 0) engine.history.record(stepBack(label, back))
    return count
  }

  return {
    'folders.add': (folder, items) => run('Add to folder', { into: { folder, items } }),
    'folders.remove': (folder, items) => run('Remove from folder', { outOf: { folder, items } }),
    'folders.move': async (from, to, items) =>
      from === to
        ? 0
        : run('Move to folder', { into: { folder: to, items }, outOf: { folder: from, items } }),
    'folders.costOfAdding': (folder, items) => costOfAdding(ledger, folder, items, Date.now()),
    'folders.costOfRemoving': (folder, items) => costOfRemoving(ledger, folder, items),
    'folders.itemStanding': (folder, item) => describeItem(ledger, folder, item, Date.now()),
    'folders.keyForLink': links.keyFor,
    'folders.findLink': links.find,
  }
}
