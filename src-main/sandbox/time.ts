export const second = 1000
export const minute = 60 * second
export const hour = 60 * minute
export const day = 24 * hour

export function midnightBefore(time: number): number {
  return Math.floor(time / day) * day
}

export function monthStart(time: number, monthsAhead = 0): number {
  const date = new Date(time)
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsAhead)
}

/** Reads `YYYY-MM-DD`, ISO 8601 or unix seconds as UTC. A bare date that ends a range includes its whole day. */
export function readBound(text: string, edge: 'from' | 'to'): number {
  if (/^\d+$/.test(text)) return Number(text) * second
  if (text.length === 10) return Date.parse(text) + (edge === 'to' ? day - 1 : 0)
  return Date.parse(/(Z|[+-]\d\d:?\d\d)$/.test(text) ? text : `${text}Z`)
}
