import { AppError } from '@contract/failure'
import { askCached } from '@renderer/app/links/service'
import { confirm } from '@renderer/components/feedback/dialogs'
import { plural, wholeNumber } from '@renderer/components/format'

export const creditsLabel = (credits: number): string => plural(credits, 'AI credit')

/** Names the price and the balance as it is now, and asks. It throws if the balance is unknown or too low. */
export async function confirmCredits(price: number, title: string): Promise<boolean> {
  const { value, stale } = await askCached(
    { endpoint: 'account.aiCredits', params: {} },
    { purpose: 'details', maxAge: 0 },
  )
  if (stale) throw new AppError(stale.code, stale.message)
  const balance = `${value.isTeammate ? 'Your team has' : 'You have'} ${wholeNumber(value.remaining)} left.`
  if (value.remaining < price)
    throw new AppError(
      'insufficient_ai_credits',
      `This costs ${creditsLabel(price)}. ${balance} Add more in the web app.`,
    )
  return confirm({
    title,
    text: `This costs ${creditsLabel(price)} and 1 request. ${balance}`,
    action: `Spend ${creditsLabel(price)}`,
  })
}
