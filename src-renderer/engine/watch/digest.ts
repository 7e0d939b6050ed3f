import type { WatchedAd } from '@contract/tables/watch'
import type { Database } from '../database'
import { isRunning } from './compare'
import { day } from './settings'
import type { Subject } from './subjects'

export const changeKinds = ['launched', 'stopped', 'scaling', 'lasting'] as const
export type ChangeKind = (typeof changeKinds)[number]
export type Digest = Record<ChangeKind, WatchedAd[]>

/** The changes of one ad that were noticed after a moment. One that has stopped is neither scaling nor lasting. */
export function changesOf(row: WatchedAd, since: number): ChangeKind[] {
  const kinds = isRunning(row) ? changeKinds : (['launched', 'stopped'] as const)
  return kinds.filter((kind) => (row[`${kind}At`] ?? 0) > since)
}

export const newestFirst = (a: WatchedAd, b: WatchedAd): number => (b.startedAt ?? 0) - (a.startedAt ?? 0)

export function digestOf(rows: WatchedAd[], since: number): Digest {
  const digest: Digest = { launched: [], stopped: [], scaling: [], lasting: [] }
  for (const row of rows.toSorted(newestFirst))
    for (const kind of changesOf(row, since)) digest[kind].push(row)
  return digest
}

/** Each changed ad once. */
export const adsIn = (digest: Digest): WatchedAd[] => [
  ...new Set(changeKinds.flatMap((kind) => digest[kind])),
]

export const readAtOf = ({ state }: Subject): number => state?.readAt ?? 0

export async function readDigest(db: Database, subject: Subject, since = readAtOf(subject)): Promise<Digest> {
  const changed = db.watchedAds
    .where('[subject+changedAt]')
    .between([subject.key, since], [subject.key, Infinity], false)
  return digestOf(await changed.toArray(), since)
}

/** How many different ads show each kind of change. Twin brands and searches share ads. */
export function countChanges(digests: Digest[]): Record<ChangeKind | 'ads', number> {
  const count = (pick: (digest: Digest) => WatchedAd[]): number =>
    new Set(digests.flatMap(pick).map(({ adKey }) => adKey)).size
  const byKind = changeKinds.map((kind) => [kind, count((digest) => digest[kind])])
  return { ...(Object.fromEntries(byKind) as Record<ChangeKind, number>), ads: count(adsIn) }
}

const changeWords: Record<ChangeKind, string> = {
  launched: 'launched',
  stopped: 'stopped',
  scaling: 'scaling',
  lasting: 'past 30 days',
}

/** An old ad can be new to a search, so only a brand's are called launched. */
export function launchWord(subjectKeys: string[]): string {
  const searches = subjectKeys.filter((key) => key.startsWith('search:')).length
  return searches === 0 ? 'launched' : searches === subjectKeys.length ? 'new' : 'launched or new'
}

/** "12 launched, 3 stopped" */
export function summarise(digests: Digest[]): string {
  const counts = countChanges(digests)
  const launches = digests.flatMap(({ launched }) => launched.map(({ subject }) => subject))
  const said = { ...changeWords, launched: launchWord(launches) }
  return changeKinds.flatMap((kind) => (counts[kind] ? `${counts[kind]} ${said[kind]}` : [])).join(', ')
}

export interface LaunchGroup {
  /** Midnight, UTC. */
  day: number
  /** Running ads first. */
  ads: WatchedAd[]
  stopped: number
  /** Those still running, once at least half of the group has stopped. */
  survivors: WatchedAd[]
}

/** Ads by the day of their launch, newest first. */
export function launchGroups(rows: WatchedAd[]): LaunchGroup[] {
  const dated = rows.filter(({ startedAt }) => startedAt !== undefined).sort(newestFirst)
  return [...Map.groupBy(dated, ({ startedAt = 0 }) => Math.floor(startedAt / day) * day)].map(
    ([date, ads]) => {
      const running = ads.filter(isRunning)
      const stopped = ads.filter(({ ended }) => ended).length
      return {
        day: date,
        ads: [...running, ...ads.filter((row) => !isRunning(row))],
        stopped,
        survivors: stopped * 2 >= ads.length ? running : [],
      }
    },
  )
}
