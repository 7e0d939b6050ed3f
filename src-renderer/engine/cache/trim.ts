import type { Database } from '../database'

export const maxCachedAds = 30_000
const maxCachedReplies = 3_000

/** Drops what was fetched before a moment. A list is never younger than its ads, so no list is left with holes. */
export async function forgetBefore(db: Database, moment: number): Promise<void> {
  await db.transaction('rw', db.seen, db.lists, db.replies, async () => {
    await db.lists.where('at').below(moment).delete()
    await db.replies.where('at').below(moment).delete()
    await db.seen.where('seenAt').below(moment).delete()
  })
}

/** Holds the search cache to its limits, oldest first. Kept ads are in other tables and are never touched. */
export async function trimCache(db: Database): Promise<void> {
  const [ad, reply] = await Promise.all([
    db.seen.orderBy('seenAt').reverse().offset(maxCachedAds).first(),
    db.replies.orderBy('at').reverse().offset(maxCachedReplies).first(),
  ])
  if (ad ?? reply) await forgetBefore(db, Math.max(ad?.seenAt ?? 0, reply?.at ?? 0))
}
