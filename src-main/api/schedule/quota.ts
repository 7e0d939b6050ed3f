import { AppError } from '@contract/failure'
import type { Priority, Quota } from '@contract/operations/service'
import { serviceError } from '../errors'

/** The month comes first: when both are used up, it is the one to wait for. */
export const periods = ['monthly', 'daily'] as const
export type Period = (typeof periods)[number]
export type Quotas = Partial<Record<Period, Quota>>

/** The period's next reset by this computer's clock, which is `skew` milliseconds behind the service's. */
export function nextReset(period: Period, now: number, skew: number): number {
  const today = new Date(now + skew)
  const [year, month] = [today.getUTCFullYear(), today.getUTCMonth()]
  return (
    (period === 'daily' ? Date.UTC(year, month, today.getUTCDate() + 1) : Date.UTC(year, month + 1)) - skew
  )
}

export function quotaReserved(period: Period, resetsAt: number): AppError {
  const span = period === 'daily' ? 'today’s' : 'this month’s'
  return new AppError(
    'quota_reserved',
    `Automatic work is paused so that the last tenth of ${span} requests stays yours. It resumes by itself.`,
    { quota_type: period, resetsAt },
  )
}

/** Free calls count toward the day's rate window, so it fills just before the daily quota does, and means the same. */
export function dayUsedUp(resetsAt: number): AppError {
  return new AppError(
    'quota_exceeded',
    'You have made all the requests that your plan allows in 24 hours. They come back over the coming hours.',
    { quota_type: 'daily', resetsAt },
  )
}

/**
 * Why a metered call may not be sent, with `underWay` others not yet counted. The user's own call always may: only the
 * service knows whether overrun is allowed or the plan has just been raised.
 */
export function quotaRefusal(quotas: Quotas, priority: Priority, underWay: number): AppError | undefined {
  if (priority === 'user') return undefined
  for (const period of periods) {
    const quota = quotas[period]
    if (!quota) continue
    const { limit, remaining, resetsAt } = quota
    if (priority === 'background' && remaining - underWay - 1 < limit / 10)
      return quotaReserved(period, resetsAt)
    if (remaining - underWay < 1)
      return serviceError('quota_exceeded', { quota_type: period, limit, resetsAt })
  }
  return undefined
}
