import { backgroundJob, type Want } from '@contract/operations/downloads'
import { isPlatform, splitAdKey, type Ad, type AdKey, type MediaRole } from '@contract/records/ad'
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

/** Those of the ads whose picture or video is not on disk. */
export async function adsLackingFiles(db: Database, ads: readonly Ad[]): Promise<Ad[]> {
  const creative = (ad: Ad): string[] =>
    wantedRoles(ad).flatMap((role) => (role === 'transcript' ? [] : fileKey(ad.key, role)))
  const onDisk = new Set((await db.files.bulkGet(ads.flatMap(creative))).map((file) => file?.key))
  return ads.filter((ad) => creative(ad).some((key) => !onDisk.has(key)))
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
      const title = ad.headline ?? ad.copy?.slice(0, 80)
      return [
        { key: ad.key, roles: wantedRoles(ad), brand: ad.brands[0], title, quality: quality ?? row.quality },
      ]
    })
    if (wants.length > 0) await main('downloads.want', { job, wants })
  }
}

/** Asks for whatever the library still lacks. It finds that from keys alone, which is quick at any size. */
export async function fetchMissingMedia(engine: Engine): Promise<void> {
  const { db } = engine
  const [files, all, videos, transcribed] = await Promise.all([
    db.files.toCollection().primaryKeys(),
    db.kept.toCollection().primaryKeys(),
    db.ads.where({ format: 'video' }).primaryKeys(),
    db.ads.where({ offers: 'transcript' }).primaryKeys(),
  ])
  const onDisk = new Set(files)
  const lacking = (keys: AdKey[], role: MediaRole): AdKey[] =>
    keys.filter((key) => !onDisk.has(fileKey(key, role)) && isPlatform(splitAdKey(key).source))

  const keys = new Set([
    ...lacking(all, 'picture'),
    ...lacking(videos, 'video'),
    ...lacking(transcribed, 'transcript'),
  ])
  await fetchMedia(engine, [...keys], backgroundJob)
}
