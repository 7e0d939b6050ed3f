import { backgroundJob, type Want } from '@contract/operations/downloads'
import { isPlatform, splitAdKey, type Ad, type AdKey, type MediaRole } from '@contract/records/ad'
import { fileKey } from '@contract/tables/library'
import type { Engine } from '../core/engine'
import { inLibrary } from './read'

const batch = 1000

/** A video ad wants its video even while the service has none, so that it is tried again later. */
export function wantedRoles(ad: Ad): MediaRole[] {
  if (!isPlatform(ad.source)) return []
  const video: MediaRole[] = ad.format === 'video' ? ['video'] : []
  return [...new Set<MediaRole>(['picture', ...video, ...ad.offers])]
}

/** Asks main for the files of those ads that are in the library. Main skips what it has. */
export async function fetchMedia({ db, main }: Engine, keys: readonly AdKey[], job: string): Promise<void> {
  for (let start = 0; start < keys.length; start += batch) {
    const some = keys.slice(start, start + batch)
    const [ads, kept] = await Promise.all([db.ads.bulkGet(some), db.kept.bulkGet(some)])
    const wants = ads.flatMap((ad, index): Want[] => {
      const row = kept[index]
      if (!ad || !inLibrary(row) || !isPlatform(ad.source)) return []
      const title = ad.headline ?? ad.copy?.slice(0, 80)
      return [{ key: ad.key, roles: wantedRoles(ad), brand: ad.brands[0], title, quality: row.quality }]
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
