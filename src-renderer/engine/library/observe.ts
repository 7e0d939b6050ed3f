import type { Ad } from '@contract/records/ad'
import type { Observation } from '@contract/tables/library'

type Figures = Omit<Observation, 'key' | 'ad' | 'at'>

function figuresOf({ status, metrics: { spend, dailySpend, reach, reachRank, duplicates } }: Ad): Figures {
  return { status, spend, dailySpend, reach, reachRank, duplicates }
}

/** The row that records an ad's status and figures, unless it has none or they are as they were. */
export function observe(ad: Ad, before?: Ad): Observation[] {
  const figures = figuresOf(ad)
  if (JSON.stringify(figures) === (before ? JSON.stringify(figuresOf(before)) : '{}')) return []
  return [{ key: `${ad.key} ${ad.seenAt}`, ad: ad.key, at: ad.seenAt, ...figures }]
}

export function sameFigures(a: Observation, b: Observation): boolean {
  const figures = ['status', 'spend', 'dailySpend', 'reach', 'reachRank', 'duplicates'] as const
  return figures.every((figure) => a[figure] === b[figure])
}
