import type { DownloadsState } from '@contract/operations/downloads'

/** How far the running downloads are, from 0 to 1. Undefined when none is running: a stalled queue can wait days. */
export function downloadProgress({ stalled, jobs }: DownloadsState): number | undefined {
  const running = Object.values(jobs)
    .map(({ total, done, failed, deferred, paused }) => ({
      total,
      settled: done + failed + deferred,
      paused,
    }))
    .filter(({ total, settled, paused }) => !paused && settled < total)
  if (stalled || running.length === 0) return undefined
  const sum = (count: 'total' | 'settled'): number => running.reduce((all, job) => all + job[count], 0)
  return sum('settled') / sum('total')
}
