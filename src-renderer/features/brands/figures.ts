import type { Brand } from '@contract/records/brand'
import { compactNumber } from '@renderer/components/format'

export function revenueRange({ minRevenue, maxRevenue }: Brand): string | undefined {
  const bounds = [minRevenue, maxRevenue].filter((bound) => bound !== undefined)
  return bounds.length > 0 ? bounds.map(compactNumber).join(' – ') : undefined
}
