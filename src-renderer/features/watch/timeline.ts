import type { WatchedAd } from '@contract/tables/watch'
import { launchGroups } from '@renderer/engine/watch/digest'
import { day } from '@renderer/engine/watch/settings'

export interface Span {
  row: WatchedAd
  /** The launch day. */
  day: number
  days: number
  state: 'running' | 'scaling' | 'stopped'
  /** From 0 to 1 along the axis. */
  from: number
  to: number
}

const months = new Intl.DateTimeFormat('en-US', { month: 'short', timeZone: 'UTC' })
/** One veteran must not squeeze every other ad into a corner. */
const longestAxis = 365 * day
const shortestAxis = 45 * day

function endOf({ startedAt = 0, days = 0, ended, missingAt }: WatchedAd, checkedAt: number): number {
  const known = startedAt + days * day
  return ended?.evidence === 'said' ? known : Math.max(known, ended?.at ?? missingAt ?? checkedAt)
}

/** A bar for each ad from its launch to its stop, or to the last check, and the starts of months between. */
export function timelineOf(
  rows: WatchedAd[],
  checkedAt: number,
): { spans: Span[]; ticks: { at: number; label: string }[] } {
  const groups = launchGroups(rows)
  const end = rows.reduce((latest, row) => Math.max(latest, endOf(row, checkedAt)), checkedAt)
  const length = Math.min(longestAxis, Math.max(shortestAxis, end - (groups.at(-1)?.day ?? end)))
  const place = (time: number): number => Math.max(0, 1 - (end - time) / length)

  const spans = groups.flatMap((group) =>
    group.ads.map((row): Span => {
      const [start, stop] = [row.startedAt ?? group.day, endOf(row, checkedAt)]
      const state = row.ended ? 'stopped' : row.signs ? 'scaling' : 'running'
      return {
        row,
        day: group.day,
        days: Math.floor((stop - start) / day),
        state,
        from: place(start),
        to: place(stop),
      }
    }),
  )

  const last = new Date(end)
  const ticks = Array.from({ length: 13 }, (_, back) =>
    Date.UTC(last.getUTCFullYear(), last.getUTCMonth() - back),
  )
    .filter((time) => time > end - length)
    // A label too near the edge would be cut off.
    .map((time) => ({ at: place(time), label: place(time) > 0.94 ? '' : months.format(time) }))
  return { spans, ticks }
}
