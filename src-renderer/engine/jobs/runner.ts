import PQueue from 'p-queue'
import { toFailure } from '@contract/failure'
import { adsLeft, type JobProgress } from '@contract/operations/downloads'
import type { Job } from '@contract/tables/jobs'
import type { Engine } from '../core/engine'
import { fetchMedia } from '../library/media'
import { adsOfJob, releaseAds } from './claims'
import { findAds, linksToFind } from './finding'
import { jobWaits, waitAfter, type Wait } from './waits'

export interface Runner {
  /** Runs a change to the jobs, one at a time, and then brings paging and main's queue into line with their rows. */
  inTurn: (change?: () => Promise<void>) => Promise<void>
  /** Ends a job's paging. What it has found is kept first. */
  halt: (job: string) => Promise<void>
  /** Forgets a job's setbacks, so that its next turn tries at once. */
  afresh: (job: string) => Promise<void>
}

export function outcomeOf({
  done = 0,
  failed = 0,
  deferred = 0,
  bytes = 0,
}: Partial<JobProgress> = {}): Job['outcome'] {
  return { at: Date.now(), done, failed, deferred, bytes }
}

/** The journal's rows say what should be happening, so recovery from a crash is the same as any other turn. */
export function createRunner(engine: Engine): Runner {
  const { db, main } = engine
  const turns = new PQueue({ concurrency: 1 })
  const paging = new Map<string, { stop: AbortController; ended: Promise<void> }>()
  const waits = new Map<string, Wait>()
  const setbacks = new Map<string, { count: number; found: number }>()
  /** The jobs whose ads main is known to have been told of. */
  const handedOver = new Set<string>()
  let running: string[] = []

  const publishWaits = (): Promise<void> => jobWaits.publish(db, Object.fromEntries(waits))
  const soon = (): void => void (turns.size === 0 && inTurn().catch(console.error))

  async function setBack(key: string, error: unknown): Promise<void> {
    handedOver.delete(key)
    const failure = toFailure(error)
    const found = (await db.jobs.get(key))?.found ?? 0
    const earlier = setbacks.get(key)
    const count = earlier?.found === found ? earlier.count : 0
    setbacks.set(key, { count: count + 1, found })
    const wait = waitAfter(failure, count, Date.now())
    waits.set(key, wait ?? { message: failure.message, retryAt: Date.now() + 60_000 })
    if (!wait) {
      await engine.write(async () => {
        const job = await db.jobs.get(key)
        return job && { put: { jobs: [{ ...job, refusal: failure.message }] } }
      })
      waits.delete(key)
    }
    await publishWaits()
  }

  function page(job: Job): void {
    const stop = new AbortController()
    const ended = findAds(engine, job, stop.signal)
      .catch(async (error: unknown) => {
        // Pages that were asked for ahead are of no use now.
        await main('service.cancel', { ticket: job.key })
        if (!stop.signal.aborted) await setBack(job.key, error)
      })
      .catch(console.error)
      .finally(() => {
        paging.delete(job.key)
        engine.setBusy('jobs', paging.size > 0)
        soon()
      })
    paging.set(job.key, { stop, ended })
    engine.setBusy('jobs', true)
  }

  async function finish(job: Job, progress: JobProgress | undefined): Promise<void> {
    await engine.write(() => ({
      put: { jobs: [{ ...job, state: 'finished', outcome: outcomeOf(progress) }] },
    }))
    await releaseAds(engine, job.key)
  }

  const progressOf = async ({ key }: Job): Promise<JobProgress | undefined> =>
    (await main('downloads.state')).jobs[key]

  async function run(job: Job): Promise<void> {
    const { key } = job
    let progress = await progressOf(job)
    if (progress?.paused) await main('downloads.control', { job: key, action: 'resume' })
    // A crash can come between an entry and its wants, and main's queue is disposable.
    if (!handedOver.has(key) && (progress?.total ?? 0) < job.found) {
      await fetchMedia(engine, await adsOfJob(db, key), key, job.quality)
      progress = await progressOf(job)
    }
    handedOver.add(key)

    const hasMore = job.listing.stretches.length > 0 || (await linksToFind(db, key)).length > 0
    if (!hasMore || job.refusal !== undefined) {
      if (!progress || adsLeft(progress) === 0) await finish(job, progress)
    } else if (await mayPage(key)) {
      if (waits.delete(key)) await publishWaits()
      page(job)
    }
  }

  async function align(): Promise<void> {
    if (engine.session().library.status !== 'open') return
    const keys = await db.jobs.toCollection().primaryKeys()
    running = []
    if (keys.length === 0) return
    const state = await main('downloads.state')
    for (const key of keys) {
      // The row is read only once paging is known to have ended, so that it holds the last step.
      const job = paging.has(key) ? undefined : await db.jobs.get(key)
      if (!job || job.state === 'running') running.push(key)
      if (job?.state === 'running') await run(job)
      else if (job?.state === 'finished') await releaseAds(engine, key)
      else if (job?.state === 'paused' && !state.jobs[key]?.paused)
        await main('downloads.control', { job: key, action: 'pause' })
      else if (job?.state === 'cancelled' && state.jobs[key])
        await main('downloads.control', { job: key, action: 'cancel' })
    }
  }

  async function mayPage(key: string): Promise<boolean> {
    const { retryAt = 0, needsRoom } = waits.get(key) ?? {}
    return retryAt <= Date.now() && (!needsRoom || (await main('downloads.hasRoom')))
  }

  function inTurn(change?: () => Promise<void>): Promise<void> {
    return turns.add(async () => {
      await engine.caughtUp()
      await change?.()
      await align()
    })
  }

  engine.onMain('downloads.changed', ({ jobs }) => {
    const isDrained = (key: string): boolean => !jobs[key] || adsLeft(jobs[key]) === 0
    if (running.some((key) => !paging.has(key) && !waits.has(key) && isDrained(key))) soon()
  })
  engine.onMain('clock.ticked', () => {
    if (running.some((key) => !paging.has(key))) soon()
  })
  engine.onMain('session.changed', () => {
    for (const wait of waits.values()) wait.retryAt = 0
    soon()
  })
  engine.onMain('service.changed', ({ trouble, daily, monthly }) => {
    if (trouble || !daily?.remaining || !monthly?.remaining) return
    const forQuota = [...waits.values()].filter(({ resetsAt }) => resetsAt !== undefined)
    for (const wait of forQuota) wait.retryAt = 0
    if (forQuota.length > 0) soon()
  })
  soon()

  return {
    inTurn,
    async halt(job) {
      const { stop, ended } = paging.get(job) ?? {}
      stop?.abort()
      await main('service.cancel', { ticket: job })
      await ended
    },
    async afresh(job) {
      handedOver.delete(job)
      setbacks.delete(job)
      if (waits.delete(job)) await publishWaits()
    },
  }
}
