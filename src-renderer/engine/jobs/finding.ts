import { failedWith } from '@contract/failure'
import type { Change } from '@contract/journal'
import type { Ad, AdKey } from '@contract/records/ad'
import type { Job, JobLink } from '@contract/tables/jobs'
import { rememberPage } from '../cache/lists'
import { combine } from '../core/changes'
import type { AskOptions, Engine } from '../core/engine'
import type { Database } from '../database'
import { fetchMedia, wantOf } from '../library/media'
import { adsOfJob } from './claims'
import { planArrivals } from './entries'
import { keepSteps, listAll, takeNew, type Pager } from './paging'
import { callForLink } from './pasted-links'
import { isOfKind } from './sources'

const linksAtOnce = 5

export function linksToFind(db: Database, job: string): Promise<JobLink[]> {
  return db.jobLinks
    .where({ job })
    .filter(({ problem }) => problem === undefined)
    .toArray()
}

/** Keeps what one step has found, and then asks for its files. A job that was removed meanwhile keeps nothing. */
async function bringIn(
  engine: Engine,
  job: Job,
  ads: Ad[],
  news: Partial<Job>,
  also: Change = {},
): Promise<void> {
  const { db } = engine
  const chosen = ads.filter((ad) => isOfKind(ad, job.only))
  let change: Change | undefined
  await engine.append(async () => {
    const [current, folder] = await Promise.all([db.jobs.get(job.key), db.folders.get(job.folder)])
    change = current && (await planArrivals(db, { ...current, ...news }, chosen, folder !== undefined))
    return change && combine(change, also)
  })
  // New ads need not wait for Dexie to take them in, during which the line would idle.
  const wants = (change?.put?.ads ?? []).map((ad) => wantOf(ad, job.quality))
  if (wants.length > 0) await engine.main('downloads.want', { job: job.key, wants })
  await engine.caughtUp()
  const asked = new Set(wants.map(({ key }) => key))
  await fetchMedia(
    engine,
    chosen.flatMap(({ key }) => (asked.has(key) ? [] : key)),
    job.key,
    job.quality,
  )
}

async function findLink(engine: Engine, link: JobLink, options: AskOptions): Promise<Ad | JobLink> {
  try {
    return await engine.ask(callForLink(link.url), options)
  } catch (error) {
    if (failedWith(error, 'ad_not_found')) return { ...link, problem: 'The service does not have this ad.' }
    if (failedWith(error, 'invalid_parameter', 'validation_error', 'invalid_input'))
      return { ...link, problem: 'The service could not read this link. Paste the ad’s full address.' }
    // The call has had its retries. Waiting for it would hold up every link behind it.
    if (failedWith(error, 'internal_error', 'refused')) return { ...link, problem: error.message }
    throw error
  }
}

async function findLinks(
  engine: Engine,
  job: Job,
  known: Set<AdKey>,
  options: AskOptions,
  signal: AbortSignal,
): Promise<void> {
  const links = await linksToFind(engine.db, job.key)
  while (links.length > 0 && !signal.aborted) {
    const some = links.splice(0, linksAtOnce)
    const answers = await Promise.allSettled(some.map((link) => findLink(engine, link, options)))
    const found = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []))
    const ads = takeNew(
      known,
      found.filter((each) => 'source' in each),
    )
    const settled: Change = {
      del: {
        jobLinks: some.filter((_, index) => answers[index]?.status === 'fulfilled').map(({ key }) => key),
      },
      put: { jobLinks: found.filter((each) => 'job' in each) },
    }
    await bringIn(engine, job, ads, {}, settled)
    for (const answer of answers) if (answer.status === 'rejected') throw answer.reason
  }
}

/** Finds the rest of a job's ads, a step at a time. Transfers go on meanwhile. It throws what stopped it. */
export async function findAds(engine: Engine, job: Job, signal: AbortSignal): Promise<void> {
  const options: AskOptions = { priority: 'job', purpose: 'downloads', ticket: job.key }
  const known = new Set(await adsOfJob(engine.db, job.key))
  const ask: Pager['ask'] = async (call) => {
    signal.throwIfAborted()
    return engine.ask(call, options)
  }
  const askedAt = Date.now()
  const onPage: Pager['onPage'] = (call, page, reply) =>
    rememberPage(engine.db, call, { page, askedAt, reply })
  await keepSteps(listAll({ ask, known, onPage, now: Date.now }, job.listing), ({ ads, rest }) =>
    bringIn(engine, job, ads, { listing: rest }),
  )
  await findLinks(engine, job, known, options, signal)
}
