import type { AdKey } from '@contract/records/ad'
import type { Fingerprint, Stacking } from '@contract/tables/study'
import type { Database } from '../database'
import { sameCreative } from './print'
import type { PrintIndex } from './print-index'

/** The hashes of the files of the same creative. Most of a video's frames must match: an end card is not enough. */
export function sameFiles(index: PrintIndex, prints: readonly string[]): string[] {
  const matches = prints.flatMap((print) => index.near(print).filter((each) => each.distance <= sameCreative))
  return [...Map.groupBy(matches, ({ hash }) => hash)].flatMap(([hash, frames]) =>
    frames.length * 2 > prints.length ? [hash] : [],
  )
}

/** A fingerprint that is not stored yet, and the hashes of the files that it matches, its own among them. */
export interface Newcomer {
  row: Fingerprint
  same: string[]
}

/** The rows that put each newcomer in one stack with all that it matches. Stacks that it links become one. */
export async function planStacks(db: Database, newcomers: Newcomer[]): Promise<Stacking[]> {
  const stacking = newcomers.filter(({ row }) => !row.cover)
  const moved = new Map<AdKey, string>()

  // Ads with one file are in one stack already, so any of them stands for all.
  const userOf = async (hash: string): Promise<AdKey[]> => {
    const stored = await db.fingerprints
      .where({ hash })
      .filter((row) => !row.cover)
      .first()
    const user = stored ?? stacking.find(({ row }) => row.hash === hash)?.row
    return user ? [user.ad] : []
  }
  const membersOf = async (stack: string): Promise<AdKey[]> => [
    ...(await db.stacks.where({ stack }).primaryKeys()),
    ...[...moved].flatMap(([ad, now]) => (now === stack ? [ad] : [])),
  ]

  for (const { row, same } of stacking) {
    const ads = [...new Set([...(await Promise.all(same.map(userOf))).flat(), row.ad])]
    if (ads.length === 1) continue
    const stored = await db.stacks.bulkGet(ads)
    const current = ads.map((ad, at) => moved.get(ad) ?? stored[at]?.stack)
    const [stack = crypto.randomUUID(), ...linked] = new Set(current.filter((each) => each !== undefined))
    const joining = [
      ...ads.filter((_, at) => current[at] === undefined),
      ...(await Promise.all(linked.map(membersOf))).flat(),
    ]
    for (const ad of joining) moved.set(ad, stack)
  }
  return Array.from(moved, ([key, stack]) => ({ key, stack }))
}
