import { backgroundJob } from '@contract/operations/downloads'
import type { Ad, AdKey } from '@contract/records/ad'
import { mergeAds } from '@contract/records/merge'
import type { Engine } from '../core/engine'
import { fetchMedia } from './media'
import { observe } from './observe'

/** Kept ads and their fresh records, where more has changed than the time they were seen. */
async function changedAds({ db }: Engine, seen: Ad[]): Promise<{ before: Ad; after: Ad }[]> {
  const kept = await db.ads.bulkGet(seen.map((ad) => ad.key))
  return seen.flatMap((ad, index) => {
    const before = kept[index]
    if (!before) return []
    const after = mergeAds(before, ad)
    return JSON.stringify({ ...after, seenAt: before.seenAt }) === JSON.stringify(before)
      ? []
      : [{ before, after }]
  })
}

/** Brings kept ads up to date with what the service has just said, and records changes of status and figures. */
export async function refreshKept(engine: Engine, seen: Ad[]): Promise<void> {
  // Most replies change no kept ad, and need not wait for a turn to write.
  if ((await changedAds(engine, seen)).length === 0) return

  let withNewMedia: AdKey[] = []
  await engine.write(async () => {
    const changed = await changedAds(engine, seen)
    withNewMedia = changed
      .filter(({ before, after }) => after.offers.length > before.offers.length)
      .map(({ after }) => after.key)
    return {
      put: {
        ads: changed.map(({ after }) => after),
        observations: changed.flatMap(({ before, after }) => observe(after, before)),
      },
    }
  })
  await fetchMedia(engine, withNewMedia, backgroundJob)
}
