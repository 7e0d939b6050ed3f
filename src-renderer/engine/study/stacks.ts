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

/** What is stored before the newcomers are. */
export interface Stored {
  /** Any one ad that has the file, other than as a cover. */
  userOf: (hash: string) => Promise<AdKey | undefined>
  stacksOf: (ads: AdKey[]) => Promise<(Stacking | undefined)[]>
  membersOf: (stack: string) => Promise<AdKey[]>
}

export const storedIn = (db: Database): Stored => ({
  userOf: async (hash) =>
    (
      await db.fingerprints
        .where({ hash })
        .filter((row) => !row.cover)
        .first()
    )?.ad,
  stacksOf: (ads) => db.stacks.bulkGet(ads),
  membersOf: (stack) => db.stacks.where({ stack }).primaryKeys(),
})

/** The rows that put each newcomer in one stack with all that it matches. Stacks that it links become one. */
export async function planStacks(stored: Stored, newcomers: Newcomer[]): Promise<Stacking[]> {
  const stacking = newcomers.filter(({ row }) => !row.cover)
  const moved = new Map<AdKey, string>()

  // Ads with one file are in one stack already, so any of them stands for all.
  const userOf = async (hash: string): Promise<AdKey[]> => {
    const user = (await stored.userOf(hash)) ?? stacking.find(({ row }) => row.hash === hash)?.row.ad
    return user ? [user] : []
  }
  const membersOf = async (stack: string): Promise<AdKey[]> => [
    ...(await stored.membersOf(stack)),
    ...[...moved].flatMap(([ad, now]) => (now === stack ? [ad] : [])),
  ]

  for (const { row, same } of stacking) {
    const ads = [...new Set([...(await Promise.all(same.map(userOf))).flat(), row.ad])]
    if (ads.length === 1) continue
    const before = await stored.stacksOf(ads)
    const current = ads.map((ad, at) => moved.get(ad) ?? before[at]?.stack)
    const [stack = crypto.randomUUID(), ...linked] = new Set(current.filter((each) => each !== undefined))
    const joining = [
      ...ads.filter((_, at) => current[at] === undefined),
      ...(await Promise.all(linked.map(membersOf))).flat(),
    ]
    for (const ad of joining) moved.set(ad, stack)
  }
  return Array.from(moved, ([key, stack]) => ({ key, stack }))
}
