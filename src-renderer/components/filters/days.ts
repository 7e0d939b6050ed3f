const day = 24 * 60 * 60 * 1000

/** The days of a bound such as `30d`. */
export function daysAgo(bound: string): number | undefined {
  return /^\d{1,4}d$/.test(bound) ? parseInt(bound) : undefined
}

const isoDay = (at: number): string => new Date(at).toISOString().slice(0, 10)

export function isDateBound(bound: unknown): bound is string {
  if (typeof bound !== 'string') return false
  if (daysAgo(bound) !== undefined) return true
  const at = Date.parse(bound)
  return /^(19[7-9]|2\d\d)\d-\d\d-\d\d$/.test(bound) && !Number.isNaN(at) && isoDay(at) === bound
}

/** A bound as `YYYY-MM-DD`, in the service's own calendar, which is UTC. */
export function dayOf(bound: string, now: number): string {
  const days = daysAgo(bound)
  return days === undefined ? bound : isoDay(now - days * day)
}
