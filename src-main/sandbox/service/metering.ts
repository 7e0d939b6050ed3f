import { plans, writeLimit } from '@contract/service/limits'
import { leaderOf, type ApiKey } from '../accounts/accounts'
import { periods, quotaOf } from '../accounts/quota'
import { day, hour, minute, second } from '../time'
import { rateLimited, Refusal } from './refusal'
import type { Visit, World } from './world'

interface RateWindow {
  name: string
  limit: number
  remaining: number
  /** When its oldest request leaves it. */
  resetsAt: number
}

const spans = [
  ['1s', second, 'perSecond'],
  ['1m', minute, 'perMinute'],
  ['1h', hour, 'perHour'],
  ['1d', day, 'perDay'],
] as const

type Limits = Partial<Record<(typeof spans)[number][2], number>>

function windowsOf(times: number[], limits: Limits, now: number): RateWindow[] {
  return spans.flatMap(([name, span, per]) => {
    const limit = limits[per]
    if (limit === undefined) return []
    const first = times.findLastIndex((time) => time <= now - span) + 1
    return [
      { name, limit, remaining: limit - (times.length - first), resetsAt: (times[first] ?? now) + span },
    ]
  })
}

/** The times that still count, oldest first. Those after `now` are from before the clock was set back. */
function recentTimes(world: World, name: string, now: number): number[] {
  const times = (world.recent.get(name) ?? []).filter((time) => time > now - day && time <= now)
  world.recent.set(name, times)
  return times
}

/** Counts a request in the key's sliding windows and its write bucket, or refuses it and counts nothing. */
export function passRateLimits(
  { world, now, apiKey, user }: Visit,
  bucket: string | undefined,
  headers: Headers,
): void {
  const logs: [number[], Limits][] = [
    [recentTimes(world, apiKey.key, now), plans[leaderOf(world.accounts, user).tier]],
  ]
  if (bucket) logs.push([recentTimes(world, `${apiKey.key} ${bucket}`, now), writeLimit])
  const [tightest] = logs
    .flatMap(([times, limits]) => windowsOf(times, limits, now))
    .sort((a, b) => a.remaining - b.remaining || b.resetsAt - a.resetsAt)
  if (!tightest) return

  headers.set('X-RateLimit-Limit', String(tightest.limit))
  headers.set('X-RateLimit-Remaining', String(Math.max(0, tightest.remaining - 1)))
  headers.set('X-RateLimit-Reset', String(Math.ceil(tightest.resetsAt / second)))
  if (!world.behaviour.rateLimits) return
  if (tightest.remaining <= 0) throw rateLimited(tightest.name, Math.ceil((tightest.resetsAt - now) / second))
  for (const [times] of logs) times.push(now)
}

export function passQuota({ world: { accounts }, now, user }: Visit): void {
  if (leaderOf(accounts, user).allowOverrun) return
  // The month comes first: when both are spent, midnight changes nothing.
  for (const period of periods.toReversed()) {
    const { limit, remaining, resetsAt } = quotaOf(accounts, user, period, now)
    if (remaining > 0) continue
    const wait = Math.ceil((resetsAt - now) / second)
    throw new Refusal(
      'quota_exceeded',
      `The ${period} quota is used up.`,
      { quota_type: period, limit },
      wait,
    )
  }
}

export function addQuotaHeaders(
  { world: { accounts }, now, user }: Visit,
  charged: boolean,
  headers: Headers,
): void {
  const quotas = {
    Daily: quotaOf(accounts, user, 'daily', now),
    Monthly: quotaOf(accounts, user, 'monthly', now),
  }
  const isOverrun = charged && Object.values(quotas).some(({ overrun }) => overrun > 0)
  headers.set('X-Quota-Charged', String(charged))
  if (isOverrun) headers.set('X-Quota-Overrun', 'true')
  for (const [period, { limit, remaining, overrun }] of Object.entries(quotas)) {
    headers.set(`X-Quota-${period}-Limit`, String(limit))
    headers.set(`X-Quota-${period}-Remaining`, String(remaining))
    if (isOverrun) headers.set(`X-Quota-Overrun-${period}`, String(overrun))
  }
}

export function authenticate(world: World, key: string | undefined): ApiKey {
  const apiKey = world.keys.get(key ?? '')
  if (!apiKey) throw new Refusal('invalid_api_key', 'The API key is invalid.')
  if (apiKey.revoked) throw new Refusal('revoked_api_key', 'The API key has been revoked.')
  return apiKey
}
