import { day, midnightBefore, monthStart } from '../time'
import { leaderOf, type Accounts, type Counter, type User } from './accounts'

export const periods = ['daily', 'monthly'] as const
export type Period = (typeof periods)[number]

/** One period of the pool that a user draws on. */
export interface Quota {
  limit: number
  used: number
  remaining: number
  overrun: number
  credits: number
  own: Counter
  resetsAt: number
}

/** The user's own counter, reset first if its period is over. */
export function counterOf(user: User, period: Period, now: number): Counter {
  const since = period === 'daily' ? midnightBefore(now) : monthStart(now)
  if (user[period].since !== since) user[period] = { since, requests: 0, credits: 0 }
  return user[period]
}

export function quotaOf(accounts: Accounts, user: User, period: Period, now: number): Quota {
  const leader = leaderOf(accounts, user)
  const counters = accounts.users
    .filter((member) => (member.leaderId ?? member.id) === leader.id)
    .map((member) => counterOf(member, period, now))
  const limit = leader[`${period}Limit`]
  const used = counters.reduce((sum, { requests }) => sum + requests, 0)
  return {
    limit,
    used,
    remaining: Math.max(0, limit - used),
    overrun: leader.allowOverrun ? Math.max(0, used - limit) : 0,
    credits: counters.reduce((sum, { credits }) => sum + credits, 0),
    own: counterOf(user, period, now),
    resetsAt: period === 'daily' ? midnightBefore(now) + day : monthStart(now, 1),
  }
}

export function charge(user: User, credits: number, now: number): void {
  for (const period of periods) {
    const counter = counterOf(user, period, now)
    counter.requests++
    counter.credits += credits
  }
}
