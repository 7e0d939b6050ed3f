import type { AdKey } from '@contract/records/ad'
import type { DownloadSource, Job } from '@contract/tables/jobs'
import { combine } from '../core/changes'
import type { Engine } from '../core/engine'
import { planArrivals, planDestination, planRemoval, unfetchedAds } from './entries'
import { openingOf, planDownload, type DownloadPlan } from './plan'
import { createRunner, outcomeOf } from './runner'
import { sortSource, type DownloadChoices } from './sources'

export type JobAction = 'pause' | 'resume' | 'cancel' | 'retry' | 'remove'

export interface JobsCommands {
  'jobs.plan': (source: DownloadSource, choices: DownloadChoices, ticket: string) => Promise<DownloadPlan>
  /** Gives the job's key. */
  'jobs.start': (source: DownloadSource, choices: DownloadChoices) => Promise<string>
  'jobs.control': (job: string, action: JobAction) => Promise<void>
  /** The ads that a cancelled job has left in the library without their files. */
  'jobs.unfetched': (job: string) => Promise<AdKey[]>
}

export function startJobs(engine: Engine): JobsCommands {
  const { db, main } = engine
  const runner = createRunner(engine)

  async function start(key: string, source: DownloadSource, choices: DownloadChoices): Promise<void> {
    const sorted = await sortSource(db, source, choices)
    const { ads, stretches } = await openingOf(db, sorted, choices)
    await engine.write(async () => {
      const { change, folder } = await planDestination(db, source)
      const job: Job = {
        key,
        name: source.name.trim(),
        createdAt: Date.now(),
        state: 'running',
        folder: folder.key,
        only: choices.only,
        quality: choices.quality,
        listing: { stretches, outOfReach: 0 },
        found: 0,
      }
      const jobLinks = sorted.links.map((url) => ({ key: `${key} ${url}`, job: key, url }))
      return combine(change, await planArrivals(db, job, ads, true), { put: { jobLinks } })
    })
  }

  async function control(key: string, action: JobAction): Promise<void> {
    const before = await db.jobs.get(key)
    if (!before || (before.state === 'finished' && action !== 'retry' && action !== 'remove')) return
    if (action !== 'resume' && action !== 'retry') await runner.halt(key)
    await runner.afresh(key)
    const progress = (await main('downloads.state')).jobs[key]
    await engine.write(async () => {
      const job = await db.jobs.get(key)
      if (!job || action === 'remove') return planRemoval(db, key)
      if (action === 'pause') return { put: { jobs: [{ ...job, state: 'paused' }] } }
      if (action === 'cancel')
        return { put: { jobs: [{ ...job, state: 'cancelled', outcome: outcomeOf(progress) }] } }
      const links = action === 'retry' ? await db.jobLinks.where({ job: key }).toArray() : []
      return {
        put: {
          jobs: [{ ...job, state: 'running', refusal: undefined, outcome: undefined }],
          jobLinks: links.map(({ problem, ...link }) => link),
        },
      }
    })
    if (action === 'retry') await main('downloads.control', { job: key, action })
    if (action === 'remove') await main('downloads.control', { job: key, action: 'cancel' })
  }

  return {
    'jobs.plan': (source, choices, ticket) => planDownload(engine, source, choices, ticket),
    'jobs.start': async (source, choices) => {
      const key = crypto.randomUUID()
      await runner.inTurn(() => start(key, source, choices))
      return key
    },
    'jobs.control': (job, action) => runner.inTurn(() => control(job, action)),
    'jobs.unfetched': (job) => unfetchedAds(db, job),
  }
}
