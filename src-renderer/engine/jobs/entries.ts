import type { Change } from '@contract/journal'
import type { Ad, AdKey } from '@contract/records/ad'
import type { Folder } from '@contract/tables/folders'
import type { DownloadSource, Job } from '@contract/tables/jobs'
import { combine } from '../core/changes'
import type { Engine } from '../core/engine'
import type { Database } from '../database'
import { planAddAds, planLocalFolder } from '../folders/plans'
import { planKeep } from '../library/keep'
import { adsLackingFiles } from '../library/media'
import { inLibrary } from '../library/read'
import { isOfKind } from './sources'

/** The page is told of every deleted key, and ten thousand at once would make it stutter. */
const releasedAtOnce = 1000

/** An earlier download's choice of the smaller video would otherwise hold for these ads. */
async function planFullSize(db: Database, keys: AdKey[]): Promise<Change> {
  const rows = await db.kept.bulkGet(keys)
  return { put: { kept: rows.flatMap((row) => (row?.quality ? { key: row.key, keptAt: row.keptAt } : [])) } }
}

/** Keeps some ads for a job and files them in its folder, in one entry with the job's own row. */
export async function planArrivals(
  db: Database,
  job: Job,
  keys: readonly AdKey[],
  hasFolder: boolean,
): Promise<Change> {
  const [{ change }, filed] = await Promise.all([
    planKeep(db, keys, { by: 'user', quality: job.quality }),
    hasFolder ? planAddAds(db, job.folder, keys) : {},
  ])
  const earlier = new Set(keys).difference(new Set(change.put?.ads?.map(({ key }) => key)))
  const resized = job.quality ? {} : await planFullSize(db, [...earlier])
  const jobAds = keys.map((key) => ({ key, job: job.key }))
  return combine(change, resized, filed, {
    put: { jobs: [{ ...job, found: job.found + keys.length }], jobAds },
  })
}

/** A single ads folder is its own destination. */
export async function ownFolder(db: Database, source: DownloadSource): Promise<Folder | undefined> {
  const [folder] =
    'folders' in source && source.folders.length === 1 ? await db.folders.bulkGet([...source.folders]) : []
  return folder?.kind === 'ads' ? folder : undefined
}

/** The local folder with the source's name, made if need be. A synced one would spend collection writes. */
export async function planDestination(
  db: Database,
  source: DownloadSource,
): Promise<{ change: Change; folder: Folder }> {
  const [folders, synced] = await Promise.all([db.folders.toArray(), db.mirrors.toCollection().primaryKeys()])
  const folder =
    (await ownFolder(db, source)) ??
    folders.find(
      ({ key, kind, name }) => kind === 'ads' && name === source.name.trim() && !synced.includes(key),
    )
  return folder ? { change: {}, folder } : planLocalFolder(db, source.name)
}

export function adsOfJob(db: Database, job: string): Promise<AdKey[]> {
  return db.jobAds.where({ job }).primaryKeys()
}

/** A finished job has no claim on its ads. */
export async function releaseAds({ db, write }: Engine, job: string): Promise<void> {
  const some = (): Promise<AdKey[]> => db.jobAds.where({ job }).limit(releasedAtOnce).primaryKeys()
  // They are read in the entry's own turn, because another job may claim some of them meanwhile.
  while ((await some()).length > 0) await write(async () => ({ del: { jobAds: await some() } }))
}

/**
 * The ads of a cancelled job that later jobs have claimed. An ad names only its latest job, so these are taken to be
 * the last that were filed in the job's folder before it was cancelled.
 */
export async function adsTakenOver(
  db: Database,
  { key, folder, found, only, outcome }: Job,
): Promise<AdKey[]> {
  const own = new Set(await adsOfJob(db, key))
  if (own.size >= found) return []
  const members = await db.members.where({ folder }).reverse().sortBy('addedAt')
  const ads = await db.ads.bulkGet(
    members.flatMap(({ item, addedAt }) =>
      own.has(item) || addedAt > (outcome?.at ?? Infinity) ? [] : item,
    ),
  )
  return ads.flatMap((ad) => (ad && isOfKind(ad, only) ? ad.key : [])).slice(0, found - own.size)
}

/** The job's ads that are in the library without their files. */
export async function unfetchedAds(db: Database, job: string): Promise<AdKey[]> {
  const keys = await adsOfJob(db, job)
  const [ads, kept] = await Promise.all([db.ads.bulkGet(keys), db.kept.bulkGet(keys)])
  const present = ads.filter((ad, index): ad is Ad => ad !== undefined && inLibrary(kept[index]))
  return (await adsLackingFiles(db, present)).map(({ key }) => key)
}

/** Takes a job off the list. What it did not fetch stays marked as its own, so that it stays unfetched. */
export async function planRemoval(db: Database, job: string): Promise<Change> {
  const [all, unfetched, jobLinks] = await Promise.all([
    adsOfJob(db, job),
    unfetchedAds(db, job),
    db.jobLinks.where({ job }).primaryKeys(),
  ])
  return { del: { jobs: [job], jobAds: [...new Set(all).difference(new Set(unfetched))], jobLinks } }
}
