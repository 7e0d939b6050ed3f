import type { Brand } from '@contract/records/brand'
import { compactNumber, euros, ifKnown, wholeNumber } from '@renderer/components/format'

export function revenueRange({ minRevenue, maxRevenue }: Brand): string | undefined {
  const [low, high] = [minRevenue, maxRevenue].map((bound) => ifKnown(bound, compactNumber))
  if (low && high) return `${low} – ${high}`
  return low ? `${low} or more` : high && `Up to ${high}`
}

/** The columns of a table of brands, by heading. */
export const brandFigures: Record<string, (brand: Brand) => string | undefined> = {
  'Monthly visits': (brand) => ifKnown(brand.monthlyVisits, compactNumber),
  'Est. revenue': revenueRange,
  'Active ads': (brand) => ifKnown(brand.activeAds, wholeNumber),
  'Est. EU spend': (brand) => ifKnown(brand.spend, euros),
  Followers: (brand) => ifKnown(brand.followers, compactNumber),
}
