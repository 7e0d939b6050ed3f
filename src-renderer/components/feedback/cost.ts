import { unaskedRequests } from '@contract/service/limits'
import { useSession } from '@renderer/app/session'
import { plural, wholeNumber } from '../format'
import { confirm } from './dialogs'

/** "12 requests, of 2,840 left today" */
export function describeCost(requests: number): string {
  const { daily, monthly } = useSession().service
  const [quota, period] =
    monthly && daily && monthly.remaining < daily.remaining ? [monthly, 'this month'] : [daily, 'today']
  return plural(requests, 'request') + (quota ? `, of ${wholeNumber(quota.remaining)} left ${period}` : '')
}

/** Asks before an action that costs more than a few requests. */
export async function confirmCost(requests: number, title: string, action: string): Promise<boolean> {
  return (
    requests <= unaskedRequests ||
    confirm({ title, action, text: `This takes up to ${describeCost(requests)}.` })
  )
}
