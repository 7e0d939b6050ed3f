import type { IncomingHttpHeaders } from 'node:http'
import type { Period } from './quota'
import { second } from './windows'

/** What a reply's headers say about the account's limits. Times are by this computer's clock. */
export interface Limits {
  /** How far this computer's clock is behind the service's. */
  skew: number
  quotas: Record<Period, { limit?: number; remaining?: number; overrun?: number }>
  /** The tightest rate window. */
  rate: { limit?: number; remaining?: number; resetsAt?: number }
  charged?: boolean
  /** In milliseconds. */
  retryAfter?: number
}

export function readLimits(headers: IncomingHttpHeaders, now: number): Limits {
  const count = (name: string): number | undefined => {
    const value = String(headers[name])
    return /^\d{1,15}(\.\d+)?$/.test(value) ? Number(value) : undefined
  }
  const quota = (period: Period): Limits['quotas'][Period] => ({
    limit: count(`x-quota-${period}-limit`),
    remaining: count(`x-quota-${period}-remaining`),
    overrun: count(`x-quota-overrun-${period}`),
  })
  // `Date` is in whole seconds and a little late, so a small difference is no skew.
  const difference = Date.parse(String(headers.date)) - now
  const skew = Math.abs(difference) > 5 * second ? difference : 0
  const reset = count('x-ratelimit-reset')
  const wait =
    (count('retry-after') ?? NaN) * second || Date.parse(String(headers['retry-after'])) - skew - now
  const charged = headers['x-quota-charged']
  return {
    skew,
    quotas: { daily: quota('daily'), monthly: quota('monthly') },
    rate: {
      limit: count('x-ratelimit-limit'),
      remaining: count('x-ratelimit-remaining'),
      resetsAt: reset && reset * second - skew,
    },
    charged: charged === undefined ? undefined : String(charged).toLowerCase() === 'true',
    retryAfter: wait > 0 ? wait : undefined,
  }
}
