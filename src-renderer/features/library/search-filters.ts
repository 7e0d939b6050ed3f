import type { Source } from '@contract/records/ad'
import type { FacetCounts, FacetRequest } from '@contract/search/protocol'
import { metricNames, missing, type Label, type Measure, type Query, type Span } from '@contract/search/query'
import { maxSearchLength } from '@contract/search/text'
import { metricLabels, sourceLabels } from '@renderer/components/ad-labels'
import {
  isSet,
  type ChoiceFilter,
  type Filter,
  type FilterState,
  type ListFilter,
  type Sort,
} from '@renderer/components/filters/filter'
import { readState, sortOf, valuesOf } from '@renderer/components/filters/state'
import { words } from '@renderer/components/format'
import { languageName } from '@renderer/components/value-names'

// A search of the library is a `FilterState`: that is what a route's query and a smart folder hold.

type Described = Pick<Filter, 'label' | 'group' | 'common' | 'hint'>

/** The index's `missing` is empty, which a state cannot hold. */
const none = '∅'

const lists: (Described & { by: Label; name?: (value: string) => string; unknown?: string })[] = [
  {
    by: 'platform',
    label: 'Platform',
    group: 'Ad',
    common: true,
    name: (value) => (Object.hasOwn(sourceLabels, value) ? sourceLabels[value as Source] : value),
  },
  { by: 'brand', label: 'Brand', group: 'Ad', common: true },
  { by: 'format', label: 'Format', group: 'Creative', common: true, name: words },
  { by: 'ratio', label: 'Ratio', group: 'Creative', hint: 'Known once the picture is on disk.' },
  { by: 'status', label: 'Status', group: 'Ad', name: words, hint: 'As of when each ad was last refreshed.' },
  { by: 'language', label: 'Language', group: 'Ad', name: languageName },
  { by: 'cta', label: 'Call to action', group: 'Ad', name: words, unknown: 'None' },
  { by: 'landing', label: 'Landing page', group: 'Ad', unknown: 'None' },
  { by: 'tag', label: 'Tag', group: 'Yours', common: true, unknown: 'Untagged' },
  { by: 'folder', label: 'Folder', group: 'Yours', unknown: 'In no folder' },
]

/** Each choice by its id, which is what a state holds. */
type Choices = Record<string, [label: string, span: Span]>

const atLeast = (bounds: number[], label: (bound: number) => string): Choices =>
  Object.fromEntries(bounds.map((from) => [`${from}+`, [label(from), { from }]]))

/** Dates are counted in the user's own days, back from `today`, which is a midnight. */
function spans(today: number): (Described & { by: Measure; choices: Choices })[] {
  const daysAgo = (days: number): number => new Date(today).setDate(new Date(today).getDate() - days)
  const last = (days: number): Choices => ({
    [`${days}d`]: [`Last ${days} days`, { from: daysAgo(days - 1) }],
  })
  return [
    {
      by: 'duration',
      label: 'Length',
      group: 'Creative',
      choices: {
        '0-15': ['Under 15 s', { below: 15 }],
        '15-30': ['15 to 30 s', { from: 15, below: 30 }],
        '30-60': ['30 to 60 s', { from: 30, below: 60 }],
        '60+': ['A minute or more', { from: 60 }],
      },
    },
    {
      by: 'daysRunning',
      label: 'Days running',
      group: 'Performance',
      choices: {
        '0-7': ['Under 7', { below: 7 }],
        ...atLeast([7, 14, 30, 60, 90, 180, 365], (days) => `${days} or more`),
      },
    },
    {
      by: 'spend',
      label: 'EU spend',
      group: 'Performance',
      hint: 'An estimate, for the EU and UK only.',
      choices: {
        '0-100': ['Under €100', { below: 100 }],
        ...atLeast(
          [100, 1000, 5000, 10_000, 50_000, 100_000],
          (spend) => `${metricLabels.spend.format(spend)} or more`,
        ),
        unknown: ['Unknown', missing],
      },
    },
    {
      by: 'rating',
      label: 'Rating',
      group: 'Yours',
      choices: {
        ...atLeast([5, 4, 3, 2, 1], (stars) => '★'.repeat(stars) + (stars < 5 ? ' or more' : '')),
        unrated: ['Not rated', missing],
      },
    },
    {
      by: 'keptAt',
      label: 'Date kept',
      group: 'Yours',
      choices: {
        today: ['Today', { from: today }],
        yesterday: ['Yesterday', { from: daysAgo(1), below: today }],
        ...last(7),
        ...last(30),
        ...last(90),
        ...last(365),
        older: ['Over a year ago', { below: daysAgo(364) }],
      },
    },
  ]
}

export const librarySorts: Sort[] = [
  { key: 'keptAt', label: 'Date kept' },
  { key: 'startedAt', label: 'Start date' },
  { key: 'daysRunning', label: 'Days running' },
  { key: 'rating', label: 'Rating' },
  ...metricNames.map((key): Sort => ({
    key,
    label: metricLabels[key].label,
    order: key === 'reachRank' ? 'asc' : undefined,
  })),
  { key: 'duration', label: 'Video length' },
  { key: 'seenAt', label: 'Last refreshed' },
  { key: 'brand', label: 'Brand', order: 'asc' },
  { key: 'headline', label: 'Headline', order: 'asc' },
]

/** The filters with their counts. The first list's parameters are `platform` and `not_platform`, and so on. */
export function libraryFilters(counts?: FacetCounts, folderNames?: Map<string, string>): Filter[] {
  const folderName = (key: string): string => folderNames?.get(key) ?? 'A deleted folder'
  const listFilters = lists.map(
    ({
      by,
      unknown = 'Unknown',
      name = by === 'folder' ? folderName : String,
      ...described
    }): ListFilter => ({
      ...described,
      kind: 'list',
      include: by,
      exclude: `not_${by}`,
      name: (value) => (value === none ? unknown : name(value)),
      options: counts?.labels[by]?.map(({ value, count }) => ({
        value: value === missing ? none : value,
        count,
      })),
      entry: by === 'brand' || by === 'landing' ? 'open' : undefined,
    }),
  )
  const choiceFilters = spans(0).map(({ by, choices, ...described }): ChoiceFilter => ({
    ...described,
    kind: 'choice',
    choices: Object.entries(choices).map(([id, [label]], n) => ({
      label,
      sets: { [by]: id },
      count: counts?.spans[by]?.[n],
    })),
  }))
  return [...listFilters, ...choiceFilters]
}

/** What `libraryFilters` needs counted. Rarer brands and landing pages than these can be typed in full. */
export function facetRequest(today: number): FacetRequest {
  return {
    labels: lists.map(({ by }) => by),
    spans: Object.fromEntries(
      spans(today).map(({ by, choices }) => [by, Object.values(choices).map(([, span]) => span)]),
    ),
    limit: 5000,
  }
}

const searchSet = { filters: libraryFilters(), sorts: librarySorts, keywords: 'plain' as const }

/** A search from a route's query or a smart folder, with only what makes sense in it. */
export function readSearch(raw: Record<string, unknown>): FilterState {
  return { ...readState(searchSet, raw), ...(String(raw.seen) === 'true' && { seen: true }) }
}

/** The part of the library that a view shows. */
export interface Within {
  folder?: string
  tag?: string
  trash?: boolean
}

export function toQuery(search: FilterState, today: number, within: Within = {}): Query {
  const values = (name: string): string[] =>
    valuesOf(search, name).map((value) => (value === none ? missing : value))
  const filters: Query['filters'] = {}
  for (const { by } of lists) {
    const fixed = by === 'folder' || by === 'tag' ? within[by] : undefined
    const filter = { any: values(by), none: values(`not_${by}`), all: fixed ? [fixed] : [] }
    if (Object.values(filter).some((list) => list.length > 0)) filters[by] = filter
  }
  for (const { by, choices } of spans(today)) filters[by] = choices[String(search[by])]?.[1]
  const { sort, order } = sortOf(librarySorts, search)
  return {
    text: String(search.q ?? '').slice(0, maxSearchLength),
    scope: within.trash ? 'trash' : search.seen ? 'everything' : 'library',
    filters,
    sort: { by: sort?.key as Measure, descending: order === 'desc' },
  }
}

/** Whether a search leaves any ads out. */
export function narrows(search: FilterState): boolean {
  return search.q !== undefined || searchSet.filters.some((filter) => isSet(filter, search))
}
