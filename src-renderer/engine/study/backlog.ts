import type { AdKey } from '@contract/records/ad'
import { fileKey } from '@contract/tables/library'
import type { Engine } from '../core/engine'
import type { Database } from '../database'
import { analyses, type AnalysisKind } from './settings'

export const seenRoles = ['picture', 'video'] as const

/** The ads that may lack an analysis, newest last. It errs towards too many: each is checked when its turn comes. */
export interface Backlog {
  take: (kind: AnalysisKind, count: number) => AdKey[]
  /** Out of turn: the first of these ads that are waiting. */
  takeAmong: (kind: AnalysisKind, ads: readonly AdKey[], count: number) => AdKey[]
  /** For ads that were taken and not finished. */
  putBack: (kind: AnalysisKind, ads: AdKey[]) => void
  sizes: () => Record<AnalysisKind, number>
}

/** From keys alone, once in a run of the app. */
async function findUnanalysed(db: Database): Promise<Record<AnalysisKind, AdKey[]>> {
  const files = new Set(await db.files.toCollection().primaryKeys())
  const printed = new Set(await db.fingerprints.toCollection().primaryKeys())
  const read = new Set(await db.screenTexts.toCollection().primaryKeys())
  const trashed = new Set(await db.kept.orderBy('trashedAt').primaryKeys())
  const ads = (await db.kept.orderBy('keptAt').primaryKeys()).filter((ad) => !trashed.has(ad))
  const filesOf = (ad: AdKey): string[] =>
    seenRoles.map((role) => fileKey(ad, role)).filter((key) => files.has(key))
  return {
    fingerprints: ads.filter((ad) => filesOf(ad).some((key) => !printed.has(key))),
    screenText: ads.filter((ad) => !read.has(ad) && filesOf(ad).length > 0),
  }
}

export async function openBacklog({ db, onApplied }: Engine): Promise<Backlog> {
  const queues: Record<AnalysisKind, AdKey[]> = { fingerprints: [], screenText: [] }
  const waiting = { fingerprints: new Set<AdKey>(), screenText: new Set<AdKey>() }

  function add(kind: AnalysisKind, ads: AdKey[]): void {
    for (const ad of ads) if (waiting[kind].size < waiting[kind].add(ad).size) queues[kind].push(ad)
  }

  // Listening starts before the look through the library, so that nothing falls between the two.
  let early: AdKey[][] | undefined = []
  onApplied(({ put }) => {
    const ads = [
      ...(put?.kept ?? []).flatMap(({ key, trashedAt }) => (trashedAt === undefined ? [key] : [])),
      ...(put?.files ?? []).flatMap(({ ad, role }) => (role === 'picture' || role === 'video' ? [ad] : [])),
    ]
    if (early) early.push(ads)
    else for (const kind of analyses) add(kind, ads)
  })
  const found = await findUnanalysed(db)
  for (const kind of analyses) add(kind, found[kind].concat(early.flat()))
  early = undefined

  return {
    take(kind, count) {
      const ads = queues[kind].splice(-count).reverse()
      for (const ad of ads) waiting[kind].delete(ad)
      return ads
    },
    takeAmong(kind, among, count) {
      const ads = among.filter((ad) => waiting[kind].has(ad)).slice(0, count)
      for (const ad of ads) if (waiting[kind].delete(ad)) queues[kind].splice(queues[kind].lastIndexOf(ad), 1)
      return ads
    },
    putBack: (kind, ads) => add(kind, ads.toReversed()),
    sizes: () => ({ fingerprints: queues.fingerprints.length, screenText: queues.screenText.length }),
  }
}
