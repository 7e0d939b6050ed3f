import type { Ad } from '@contract/records/ad'
import { sourceLabels } from '@renderer/components/ad-labels'
import { calendarDay, plural } from '@renderer/components/format'

export function byLaunch(ads: Ad[]): Ad[] {
  return ads.toSorted((a, b) => (a.startedAt ?? Number.MAX_VALUE) - (b.startedAt ?? Number.MAX_VALUE))
}

/** What a stack's ads say of their creative. Ads that began on one day are one launch. */
export function describeLaunches(ads: Ad[]): Record<string, string | undefined> {
  const days = [
    ...new Set(byLaunch(ads).flatMap(({ startedAt }) => (startedAt ? [calendarDay(startedAt)] : []))),
  ]
  const brands = new Set(ads.flatMap(({ brands }) => brands.slice(0, 1)))
  const relaunches = days.length - 1
  return {
    'First launched': days[0],
    Relaunched: relaunches > 0 ? `${plural(relaunches, 'time')}, last on ${days.at(-1) ?? ''}` : undefined,
    'Used by': brands.size > 1 ? plural(brands.size, 'brand') : undefined,
    'Seen on': [...new Set(ads.map(({ source }) => sourceLabels[source]))].join(', '),
  }
}
