// Which jobs an ad's files are up to. An ad has one row, held by the latest job and handed back when that is done.
import type { Change } from '@contract/journal'
import type { AdKey } from '@contract/records/ad'
import type { JobAd } from '@contract/tables/jobs'
import type { Engine } from '../core/engine'
import type { Database } from '../database'

/** The user's edits get their turns in between. */
const releasedAtOnce = 1000

function claim(key: AdKey, job: string, earlier: string[]): JobAd {
  return earlier.length > 0 ? { key, job, earlier } : { key, job }
}

export async function planClaims(db: Database, job: string, keys: AdKey[]): Promise<Change> {
  const held = await db.jobAds.bulkGet(keys)
  const others = (row?: JobAd): string[] =>
    row ? [...(row.earlier ?? []), row.job].filter((each) => each !== job) : []
  return { put: { jobAds: keys.map((key, at) => claim(key, job, others(held[at]))) } }
}

export async function adsOfJob(db: Database, job: string): Promise<AdKey[]> {
  const rows = await db.jobAds.toArray()
  return rows.flatMap((row) => (row.job === job || row.earlier?.includes(job) ? row.key : []))
}

/** Hands rows back to an earlier job that is not over. The others go, but for those that are to `stay`. */
export async function planRelease(db: Database, rows: JobAd[], stay = new Set<AdKey>()): Promise<Change> {
  const unfinished = new Set(await db.jobs.filter(({ state }) => state !== 'finished').primaryKeys())
  const [handedBack, ended]: [JobAd[], AdKey[]] = [[], []]
  for (const { key, earlier = [] } of rows) {
    const heirs = earlier.filter((job) => unfinished.has(job))
    const heir = heirs.pop()
    if (heir) handedBack.push(claim(key, heir, heirs))
    else if (!stay.has(key)) ended.push(key)
  }
  return { put: { jobAds: handedBack }, del: { jobAds: ended } }
}

/** A finished job has no claim on its ads. */
export async function releaseAds({ db, write }: Engine, job: string): Promise<void> {
  const some = (count: number): Promise<JobAd[]> => db.jobAds.where({ job }).limit(count).toArray()
  // They are read in the entry's own turn, because another job may claim some of them meanwhile.
  while ((await some(1)).length > 0) await write(async () => planRelease(db, await some(releasedAtOnce)))
}
