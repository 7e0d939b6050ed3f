import type { Change } from '@contract/journal'
import type { Ad, AdKey } from '@contract/records/ad'
import type { Folder } from '@contract/tables/folders'
import type { DownloadSource, Job } from '@contract/tables/jobs'
import { combine } from '../core/changes'
import type { Database } from '../database'
import { planAddAds, planLocalFolder } from '../folders/plans'
import { planKeep } from '../library/keep'
import { adsLackingFiles } from '../library/media'
import { inLibrary } from '../library/read'
import { adsOfJob, planClaims, planRelease } from './claims'

/** An earlier download's choice of the smaller video would otherwise hold for these ads. */
async function planFullSize(db: Database, keys: AdKey[]): Promise<Change> {
  const rows = await db.kept.bulkGet(keys)
  return { put: { kept: rows.flatMap((row) => (row?.quality ? { key: row.key, keptAt: row.keptAt } : [])) } }
}

/** Keeps some ads for a job and files them in its folder, in one entry with the job's own row. */
export async function planArrivals(
  db: Database,
  job: Job,
  ads: readonly Ad[],
  hasFolder: boolean,
): Promise<Change> {
  const keys = ads.map(({ key }) => key)
  const [{ change }, claims, filed] = await Promise.all([
    planKeep(db, keys, { by: 'user', quality: job.quality, records: ads }),
    planClaims(db, job.key, keys),
    hasFolder ? planAddAds(db, job.folder, keys) : {},
  ])
  const earlier = new Set(keys).difference(new Set(change.put?.ads?.map(({ key }) => key)))
  const resized = job.quality ? {} : await planFullSize(db, [...earlier])
  return combine(change, resized, claims, filed, {
    put: { jobs: [{ ...job, found: job.found + keys.length }] },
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

/** The job's ads that are in the library without their files. */
export async function unfetchedAds(db: Database, job: string): Promise<AdKey[]> {
  const keys = await adsOfJob(db, job)
  const [ads, kept] = await Promise.all([db.ads.bulkGet(keys), db.kept.bulkGet(keys)])
  const present = ads.filter((ad, index): ad is Ad => ad !== undefined && inLibrary(kept[index]))
  return (await adsLackingFiles(db, present)).map(({ key }) => key)
}

/** Takes a job off the list. What it did not fetch stays marked as its own, so that it stays unfetched. */
export async function planRemoval(db: Database, job: string): Promise<Change> {
  const [held, unfetched, jobLinks] = await Promise.all([
    db.jobAds.where({ job }).toArray(),
    unfetchedAds(db, job),
    db.jobLinks.where({ job }).primaryKeys(),
  ])
  return combine(await planRelease(db, held, new Set(unfetched)), { del: { jobs: [job], jobLinks } })
}
