import type { Metrics } from '../records/ad'

/**
 * What an ad can be filtered and counted by name. `platform` is its source, `brand` its brand ids, `cta` the
 * button's type or else its text, `landing` a `landingPage`, `ratio` one of `ratios`, and `folder` a folder's id.
 */
export const labels = [
  'platform',
  'brand',
  'format',
  'ratio',
  'status',
  'language',
  'cta',
  'landing',
  'tag',
  'folder',
  'stack',
] as const
export type Label = (typeof labels)[number]

export const metricNames = [
  'spend',
  'dailySpend',
  'reach',
  'reachRank',
  'duplicates',
  'plays',
  'views',
  'likes',
  'comments',
  'shares',
  'saves',
  'engagement',
  'popularity',
] as const satisfies (keyof Metrics)[]

/** What an ad can be filtered, counted and sorted by number. `duration` is a video's length in seconds. */
export const measures = [
  'keptAt',
  'seenAt',
  'startedAt',
  'daysRunning',
  'duration',
  'rating',
  ...metricNames,
] as const
export type Measure = (typeof measures)[number]

/** Stands for having no value at all: untagged, in no folder, no spend known. */
export const missing = ''

/** Every list that is given and not empty must hold. A list may include `missing`. */
export interface LabelFilter {
  any?: string[]
  all?: string[]
  none?: string[]
}

/** `from <= value < below`. An unknown value is in no span, only in `missing`. */
export type Span = { from?: number; below?: number } | typeof missing

export type Filters = Partial<Record<Label, LabelFilter> & Record<Measure, Span>>

/** Ads without the value come last in both directions. */
export interface Sort {
  by: Measure | 'brand' | 'headline'
  descending: boolean
}

/** Plain data, so a smart folder is a stored query. */
export interface Query {
  /** As typed: see `parseSearch`. Past `maxSearchLength` it is refused. */
  text?: string
  /** `library` by default. `everything` adds the ads that were only seen, but not the trash. */
  scope?: 'library' | 'trash' | 'everything'
  filters?: Filters
  /** Last kept first, by default. */
  sort?: Sort
  /** Lists only the first match of each stack. Counts are always of ads. */
  stacked?: boolean
}

export const ratios = { '9:16': 9 / 16, '4:5': 4 / 5, '1:1': 1, '16:9': 16 / 9 }

/** The placement whose shape is nearest to a width divided by a height. */
export function nearestRatio(ratio: number): string {
  const distance = ([, shape]: [string, number]): number => Math.abs(Math.log(ratio / shape))
  return Object.entries(ratios).reduce((best, next) => (distance(next) < distance(best) ? next : best))[0]
}

/** Host and path alone, so that tracking parameters do not make one page into many. */
export function landingPage(url: string): string | undefined {
  const link = URL.parse(url) ?? URL.parse(`https://${url}`)
  return link ? link.host.replace(/^www\./, '') + link.pathname.replace(/\/$/, '') : undefined
}
