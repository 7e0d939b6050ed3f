import type { Priority } from '@contract/operations/service'
import { plans, writeLimit, type PlanName } from '@contract/service/limits'

export const second = 1000
export const minute = 60 * second
export const hour = 60 * minute
export const day = 24 * hour

export interface RateWindow {
  span: number
  limit: number
}

/** One request. `at` is the latest moment at which the service can have counted it. */
export interface Use {
  at: number
  bucket?: string
}

export const writeWindows: RateWindow[] = [
  { span: second, limit: writeLimit.perSecond },
  { span: minute, limit: writeLimit.perMinute },
]

/** The plan's windows as far as a call of this priority may fill them. The rest is kept for the user. */
export function windowsOf(planName: PlanName, priority: Priority = 'user'): RateWindow[] {
  const plan = plans[planName]
  const share = (limit: number): number => (priority === 'user' ? limit : Math.floor((limit * 4) / 5))
  return [
    { span: second, limit: share(plan.perSecond) },
    { span: minute, limit: share(plan.perMinute) },
    { span: hour, limit: share(plan.perHour) },
    { span: day, limit: priority === 'background' ? (plan.perDay * 9) / 10 : plan.perDay },
  ]
}

/** When every window next has room for one more request. `uses` are in order of time. */
export function roomAt(uses: readonly Use[], windows: RateWindow[]): number {
  // One millisecond more, since the service may count both ends of a window.
  return Math.max(...windows.map(({ span, limit }) => (uses.at(-limit)?.at ?? -Infinity) + span + 1))
}

const planNames = Object.keys(plans) as PlanName[]

export function planWithQuota(dailyLimit: number): PlanName {
  return planNames.findLast((name) => plans[name].dailyQuota <= dailyLimit) ?? 'starter'
}

/** No two windows of any plans share a limit, so `X-RateLimit-Limit` names both the plan and the window. */
export function windowWithLimit(limit: number | undefined): (RateWindow & { plan: PlanName }) | undefined {
  return planNames
    .flatMap((plan) => windowsOf(plan).map((window) => ({ ...window, plan })))
    .find((window) => window.limit === limit)
}
