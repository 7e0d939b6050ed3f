import type { Emit } from '@contract/operations'
import { adsLeft, type DownloadsState, type JobProgress } from '@contract/operations/downloads'
import type { Job } from './jobs'

export interface Speeds {
  count: (job: string, bytes: number) => void
  progressOf: (job: Job) => JobProgress
}

/** Bytes in each of the last few seconds. */
type Meter = { since: number; seconds: Map<number, number> }

const window = 5

export function createSpeeds(): Speeds {
  const meters = new Map<string, Meter>()

  function bytesPerSecond(job: string): number {
    const now = performance.now() / 1000
    const from = Math.floor(now) - window
    const meter = meters.get(job)
    if (!meter) return 0
    for (const second of meter.seconds.keys()) if (second < from) meter.seconds.delete(second)
    if (meter.seconds.size === 0) meters.delete(job)
    const bytes = meter.seconds.values().reduce((sum, count) => sum + count, 0)
    return Math.round(bytes / Math.max(1, now - Math.max(from, meter.since)))
  }

  return {
    count(job, bytes) {
      const now = performance.now() / 1000
      const meter = meters.get(job) ?? { since: now, seconds: new Map<number, number>() }
      meters.set(job, meter)
      meter.seconds.set(Math.floor(now), (meter.seconds.get(Math.floor(now)) ?? 0) + bytes)
    },
    progressOf(job) {
      const { id, paused, ...counts } = job
      const left = adsLeft(job)
      if (left === 0 || paused) meters.delete(id)
      const speed = bytesPerSecond(id)
      const progress: JobProgress = { ...counts, paused: paused === 1, bytesPerSecond: speed }
      if (speed > 0 && job.bytes > 0 && job.done > 0)
        progress.secondsLeft = Math.ceil((left * job.bytes) / job.done / speed)
      return progress
    },
  }
}

const announceEvery = 250

/** Tells the window about the state a few times a second, or at once when work ends, and only when it differs. */
export function createAnnouncer(
  state: () => DownloadsState,
  emit: Emit,
): { soon: () => void; now: () => void; close: () => void } {
  let timer: NodeJS.Timeout | undefined
  let told = JSON.stringify({ jobs: {} })
  let closed = false

  function announce(): void {
    clearTimeout(timer)
    timer = undefined
    const now = state()
    const text = JSON.stringify(now)
    if (text !== told) emit('downloads.changed', now)
    told = text
    // A speed falls by itself when nothing arrives.
    if (Object.values(now.jobs).some((job) => job.bytesPerSecond > 0)) soon()
  }

  function soon(): void {
    if (!closed) timer ??= setTimeout(announce, announceEvery)
  }

  return {
    soon,
    now: announce,
    close() {
      closed = true
      clearTimeout(timer)
    },
  }
}
