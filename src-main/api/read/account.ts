import type { Account, AiCredits, Freshness, Usage, UsagePeriod } from '@contract/records/account'
import type { Wire } from '@contract/wire'

/** The key's prefix is left behind on purpose: no part of the key goes to the window. */
export function readAccount(wire: Wire<'account'>): Account {
  return {
    userId: wire.user_id,
    name: wire.name,
    email: wire.email,
    isActive: wire.is_active ?? true,
    keyCreatedAt: wire.api_key?.created_at,
    keyLastUsedAt: wire.api_key?.last_used_at,
    dailyLimit: wire.quota?.daily_limit,
    monthlyLimit: wire.quota?.monthly_limit,
    allowOverrun: wire.quota?.allow_overrun ?? false,
    isTeammate: wire.is_teammate ?? false,
  }
}

export function readUsage(wire: Wire<'usage'>): Usage {
  const period = (every: 'daily' | 'monthly', span: 'today' | 'this_month'): UsagePeriod => ({
    limit: wire[`${every}_limit`],
    used: wire[`${every}_used`],
    remaining: wire[`${every}_remaining`],
    own: wire[`your_${every}_used`],
    overrun: wire[`overrun_${span}`],
    credits: wire[`credits_used_${span}`],
    ownCredits: wire[`your_credits_used_${span}`],
    lastResetAt: wire[`last_reset_${every}_at`],
  })
  return {
    daily: period('daily', 'today'),
    monthly: period('monthly', 'this_month'),
    allowOverrun: wire.allow_overrun ?? false,
    isTeammate: wire.is_teammate ?? false,
  }
}

export function readAiCredits(wire: Wire<'aiCredits'>): AiCredits {
  const { total, used = total - (wire.remaining ?? total), remaining = Math.max(0, total - used) } = wire
  return {
    used,
    total,
    remaining,
    isLow: wire.is_low ?? used >= total * 0.9,
    isTeammate: wire.is_teammate ?? false,
  }
}

export function readFreshness(wire: Wire<'freshness'>): Freshness {
  const source = (counted: typeof wire.brands): Freshness['sources']['brands'] =>
    counted && { latestAt: counted.latest_at, count: counted.doc_count }
  return {
    sources: {
      brands: source(wire.brands),
      meta: source(wire.meta_ads),
      tiktok: source(wire.tiktok_ads),
      instagram: source(wire.instagram_posts),
    },
    latestAt: wire.overall_latest_ready_at,
    lagHours: wire.lag_hours,
  }
}
