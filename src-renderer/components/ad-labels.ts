import type { Ad, Metrics, Platform, Source } from '@contract/records/ad'
import { compactNumber, euros, percent, wholeNumber } from './format'

export const platformLabels: Record<Platform, string> = {
  meta: 'Meta',
  tiktok: 'TikTok',
  instagram: 'Instagram',
}

export const sourceLabels: Record<Source, string> = {
  ...platformLabels,
  url: 'Saved link',
  local: 'Your file',
}

export interface MetricLabel {
  label: string
  /** Follows the figure on a card. */
  unit: string
  format: (value: number) => string
}

/** In the order of interest: a card shows the first that its ad has. */
export const metricLabels: Record<keyof Metrics, MetricLabel> = {
  spend: { label: 'Est. EU spend', unit: 'EU est.', format: euros },
  dailySpend: { label: 'Est. EU daily spend', unit: 'a day, EU est.', format: euros },
  reach: { label: 'EU reach', unit: 'EU reach', format: compactNumber },
  plays: { label: 'Plays', unit: 'plays', format: compactNumber },
  views: { label: 'Views', unit: 'views', format: compactNumber },
  likes: { label: 'Likes', unit: 'likes', format: compactNumber },
  comments: { label: 'Comments', unit: 'comments', format: compactNumber },
  shares: { label: 'Shares', unit: 'shares', format: compactNumber },
  saves: { label: 'Saves', unit: 'saves', format: compactNumber },
  engagement: { label: 'Engagement', unit: 'engagement', format: percent },
  reachRank: { label: 'Rank in brand', unit: 'in brand', format: (rank) => `#${wholeNumber(rank)}` },
  duplicates: { label: 'Duplicates', unit: 'duplicates', format: wholeNumber },
  popularity: { label: 'Popularity', unit: 'popularity', format: compactNumber },
}

/** The figures that an ad has. A missing one is left out, never shown as zero. */
export function figuresOf({ metrics }: Ad): (MetricLabel & { metric: keyof Metrics; text: string })[] {
  return (Object.entries(metricLabels) as [keyof Metrics, MetricLabel][]).flatMap(([metric, described]) => {
    const value = metrics[metric]
    return value === undefined ? [] : [{ ...described, metric, text: described.format(value) }]
  })
}

export function advertiserOf(ad: Ad): string {
  return ad.page?.name ?? ad.brands[0] ?? sourceLabels[ad.source]
}

/** Posts have no headline, so their caption's first line stands in. */
export function titleOf(ad: Ad): string {
  return ad.headline ?? ad.copy?.match(/\S.{0,199}/u)?.[0] ?? (ad.source === 'url' ? ad.id : 'No headline')
}
