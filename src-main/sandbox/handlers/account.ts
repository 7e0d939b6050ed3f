import { platforms } from '@contract/records/ad'
import { leaderOf, type User } from '../accounts/accounts'
import { quotaOf } from '../accounts/quota'
import { resourceOf } from '../catalogue/addresses'
import { slug, timestamp } from '../rows/wording'
import { Refusal } from '../service/refusal'
import type { Handlers, Visit } from '../service/world'
import { hour } from '../time'

function existingLeader({ world, user }: Visit): User {
  if (user.deleted) throw new Refusal('user_not_found', 'The user of this key no longer exists.')
  return leaderOf(world.accounts, user)
}

/** The user whose AI credits this request draws on. */
export function aiCreditHolder({ world, user }: Visit): User {
  if (!world.behaviour.aiAvailable) throw new Refusal('service_unavailable', 'AI credits are unavailable.')
  const leader = leaderOf(world.accounts, user)
  if (!user.linked || leader.aiCredits === 0)
    throw new Refusal('ai_credits_not_provisioned', 'This account has no AI credits.')
  return leader
}

export const accountHandlers: Handlers<
  'account.me' | 'account.usage' | 'account.aiCredits' | 'system.freshness'
> = {
  'account.me'(_, visit) {
    const { user, apiKey, recorded } = visit
    const leader = existingLeader(visit)
    const body = {
      user_id: user.id,
      external_user_id: user.linked ? `ext_${user.id.slice(0, 8)}` : undefined,
      email: `${slug(user.name)}@sandbox.example`,
      name: user.name,
      is_active: true,
      api_key: {
        prefix: apiKey.key.slice(0, 12),
        created_at: timestamp(apiKey.createdAt, recorded),
        last_used_at: apiKey.lastUsedAt === undefined ? null : timestamp(apiKey.lastUsedAt, recorded),
      },
      quota: {
        daily_limit: leader.dailyLimit,
        monthly_limit: leader.monthlyLimit,
        allow_overrun: leader.allowOverrun,
      },
      is_teammate: leader !== user,
      team_leader_external_user_id: leader === user ? null : `ext_${leader.id.slice(0, 8)}`,
    }
    return { body }
  },

  'account.usage'(_, visit) {
    const { world, user, now, recorded } = visit
    const leader = existingLeader(visit)
    const fields = (period: 'daily' | 'monthly', span: string): object => {
      const { limit, used, remaining, overrun, credits, own } = quotaOf(world.accounts, user, period, now)
      return {
        [`${period}_limit`]: limit,
        [`${period}_used`]: used,
        [`${period}_remaining`]: remaining,
        [`overrun_${span}`]: overrun,
        [`credits_used_${span}`]: credits,
        [`your_${period}_used`]: own.requests,
        [`your_credits_used_${span}`]: own.credits,
        [`last_reset_${period}_at`]: timestamp(own.since, recorded),
      }
    }
    const team = { allow_overrun: leader.allowOverrun, is_teammate: leader !== user }
    return { body: { ...fields('daily', 'today'), ...fields('monthly', 'this_month'), ...team } }
  },

  'account.aiCredits'(_, visit) {
    const holder = aiCreditHolder(visit)
    const { aiCredits: total, aiCreditsUsed: used } = holder
    const state = { is_low: used >= total * 0.9, is_empty: used >= total, is_teammate: holder !== visit.user }
    return { body: { used, total, remaining: Math.max(0, total - used), ...state } }
  },

  'system.freshness'(_, { snapshot, now, recorded }) {
    const sources: [string, number[]][] = [
      ['brands', snapshot.brands.map(({ figures }) => figures.created_at ?? 0)],
      ...platforms.map((platform): [string, number[]] => [
        resourceOf[platform],
        snapshot.ads[platform].map(({ launch }) => launch.listedAt),
      ]),
    ]
    const latestOf = (times: number[]): number => times.reduce((latest, time) => Math.max(latest, time), 0)
    const stamp = (time: number): string | null => (time ? timestamp(time, recorded) : null)
    const overall = latestOf(sources.map(([, times]) => latestOf(times)))
    const body = {
      ...Object.fromEntries(
        sources.map(([name, times]) => [
          name,
          { latest_at: stamp(latestOf(times)), doc_count: times.length },
        ]),
      ),
      overall_latest_ready_at: stamp(overall),
      lag_hours: overall ? Math.round(((now - overall) / hour) * 100) / 100 : null,
    }
    return { body }
  },
}
