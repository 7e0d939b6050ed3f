import type { Quota, ServiceState } from '@contract/operations/service'
import { unaskedRequests } from '@contract/service/limits'
import { useSession } from '@renderer/app/session'
import { plural, wholeNumber } from '../format'
import { confirm } from './dialogs'

/** Whichever of the daily and monthly quota runs out first. */
export function tightestQuota({
  daily,
  monthly,
}: ServiceState): { quota: Quota; period: string } | undefined {
  if (monthly && monthly.remaining < (daily?.remaining ?? Infinity))
    return { quota: monthly, period: 'this month' }
  return daily && { quota: daily, period: 'today' }
}

/** "12 requests, of 2,840 left today" */
export function describeCost(requests: number): string {
  const left = tightestQuota(useSession().service)
  return (
    plural(requests, 'request') +
    (left ? `, of ${wholeNumber(left.quota.remaining)} left ${left.period}` : '')
  )
}

/** Asks before an action that costs more than a few requests. */
export async function confirmCost(requests: number, title: string, action: string): Promise<boolean> {
  return (
    requests <= unaskedRequests ||
    confirm({ title, action, text: `This takes up to ${describeCost(requests)}.` })
  )
}
