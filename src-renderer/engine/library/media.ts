import { backgroundJob, type Want } from '@contract/operations/downloads'
import { isPlatform, type Ad, type AdKey, type MediaRole } from '@contract/records/ad'
import { fileKey } from '@contract/tables/library'
import type { Engine } from '../core/engine'
import type { Database } from '../database'
import { inLibrary } from './read'

const batch = 1000

/** A video ad wants its video even while the service has none, so that it is tried again later. */
export function wantedRoles(ad: Ad): MediaRole[] {
  if (!isPlatform(ad.source)) return []
  const video: MediaRole[] = ad.format === 'video' ? ['video'] : []
  return [...new Set<MediaRole>(['picture', ...video, ...ad.offers])]
}

/** Those of the ads that want a file in one of the roles and do not have it on disk. */
export async function adsLackingFiles(
  db: Database,
  ads: readonly Ad[],
  roles: MediaRole[] = ['picture', 'video'],
): Promise<Ad[]> {
  const wanted = (ad: Ad): string[] =>
    wantedRoles(ad).flatMap((role) => (roles.includes(role) ? fileKey(ad.key, role) : []))
  const onDisk = new Set((await db.files.bulkGet(ads.flatMap(wanted))).map((file) => file?.key))
  return ads.filter((ad) => wanted(ad).some((key) => !onDisk.has(key)))
}

export function wantOf(ad: Ad, quality: Want['quality']): Want {
  const title = ad.headline ?? ad.copy?.slice(0, 80)
  return { key: ad.key, roles: wantedRoles(ad), brand: ad.brands[0], title, quality }
}

/**
 * Asks main for the files of those ads that are in the library. Main skips what it has. Work that starts by itself
 * leaves out the ads of bulk downloads, which the user may have paused or cancelled.
 */
export async function fetchMedia(
  { db, main }: Engine,
  keys: readonly AdKey[],
  job: string,
  quality?: Want['quality'],
): Promise<void> {
  for (let start = 0; start < keys.length; start += batch) {
    const some = keys.slice(start, start + batch)
    const [ads, kept, claimed] = await Promise.all([
      db.ads.bulkGet(some),
      db.kept.bulkGet(some),
      db.jobAds.bulkGet(job === backgroundJob ? some : []),
    ])
    const wants = ads.flatMap((ad, index): Want[] => {
      const row = kept[index]
      if (!ad || !inLibrary(row) || !isPlatform(ad.source) || claimed[index]) return []
      return [wantOf(ad, quality ?? row.quality)]
    })
    if (wants.length > 0) await main('downloads.want', { job, wants })
  }
}
