import {
  adsLeft,
  backgroundJob,
  keptJob,
  type DownloadsState,
  type JobProgress,
} from '@contract/operations/downloads'
import type { Job, JobLink } from '@contract/tables/jobs'
import { resultsLeft } from '@renderer/engine/jobs/paging'
import type { Wait } from '@renderer/engine/jobs/waits'

/** One line of the Downloads view: a bulk download, or one of the two standing queues. */
export interface Row extends Pick<JobProgress, 'done' | 'failed' | 'deferred' | 'bytes'> {
  key: string
  name: string
  state: Job['state'] | 'waiting'
  /** With the ads that are still to be listed, so it is an estimate while `isListing`. */
  total: number
  isListing: boolean
  bytesPerSecond: number
  secondsLeft?: number
  /** Absent on a standing queue. */
  job?: Job
  wait?: Wait
  lostLinks: JobLink[]
}

const idle: JobProgress = {
  total: 0,
  done: 0,
  failed: 0,
  deferred: 0,
  bytes: 0,
  bytesPerSecond: 0,
  paused: false,
}

export function rowOfJob(job: Job, links: JobLink[], { jobs, stalled }: DownloadsState, wait?: Wait): Row {
  const live = job.state === 'cancelled' ? undefined : jobs[job.key]
  const progress = { ...idle, ...job.outcome, ...live }
  const lostLinks = links.filter(({ problem }) => problem !== undefined)
  const { stretches } = job.listing
  const isListing = job.refusal === undefined && stretches.length + links.length > lostLinks.length
  const unlisted = isListing
    ? stretches.reduce((sum, each) => sum + resultsLeft(each), links.length - lostLinks.length)
    : 0
  // Main's count leaves out ads that were trashed meanwhile, but trails the journal's while pages arrive.
  const total = unlisted + (live && !isListing ? live.total : job.found)
  const left = adsLeft(progress)
  const standsStill = left > 0 ? stalled !== undefined && progress.bytesPerSecond === 0 : wait !== undefined
  // After a retry, main's figures can arrive before the job's own row.
  const state = job.state === 'finished' && live && left > 0 ? 'running' : job.state
  const { secondsLeft } = progress
  return {
    ...progress,
    key: job.key,
    name: job.name,
    state: state === 'running' && standsStill ? 'waiting' : state,
    total,
    isListing,
    secondsLeft: secondsLeft && !wait ? (secondsLeft * (left + unlisted)) / left : undefined,
    job,
    wait,
    lostLinks,
  }
}

const standingNames = { [keptJob]: 'Ads you kept', [backgroundJob]: 'Automatic downloads' }

export function standingRows({ jobs, stalled }: DownloadsState): Row[] {
  return Object.entries(standingNames).map(([key, name]) => {
    const progress = jobs[key] ?? idle
    const moving = stalled && progress.bytesPerSecond === 0 ? 'waiting' : 'running'
    const state = progress.paused ? 'paused' : adsLeft(progress) === 0 ? 'finished' : moving
    return { ...progress, key, name, state, isListing: false, lostLinks: [] }
  })
}

export function isUnderWay({ state }: Row): boolean {
  return state === 'running' || state === 'waiting'
}

/** Something was asked for and will not come unless the user acts. */
export function canRetry({ failed, lostLinks, job, state }: Row): boolean {
  return state !== 'cancelled' && (failed > 0 || lostLinks.length > 0 || job?.refusal !== undefined)
}

export function hasGaps(row: Row): boolean {
  return canRetry(row) || (row.job?.listing.outOfReach ?? 0) > 0
}

export function share({ total, done, failed, deferred }: Row): number {
  return total === 0 ? 0 : (done + failed + deferred) / total
}
