export type FilterValue = string | number | boolean | string[]

/** What the user has chosen, by parameter name. It is plain data, fit for a route's query or a saved search. */
export type FilterState = Record<string, FilterValue | undefined>

export interface Option {
  value: string
  label?: string
  /** How many ads have it. */
  count?: number
  /** A media key. */
  icon?: string
  /** Shown faintly after the label. */
  note?: string
}

interface Described {
  /** Unique among the filters of one bar. */
  label: string
  /** Its heading in the menu of all filters. */
  group: string
  /** Has a chip even while it is not set. */
  common?: boolean
  /** Shown under the picker. */
  hint?: string
}

/** One of a few choices, each of which sets some parameters. */
export interface ChoiceFilter extends Described {
  kind: 'choice'
  choices: { label: string; sets: Record<string, string | number | boolean>; count?: number }[]
}

/** Any of many values, and with `exclude` none of some others. */
export interface ListFilter extends Described {
  kind: 'list'
  include: string
  exclude?: string
  options?: Option[]
  /** The service's list of values, in place of `options`. */
  facet?: string
  /** The label of a value that comes without one. */
  name?: (value: string) => string
  /** Takes typed values too: `open` as they are, `brands` as domains or names to look up. */
  entry?: 'open' | 'brands'
  limit?: number
}

/** A number between bounds. The service has only one of the two bounds for some. */
export interface RangeFilter extends Described {
  kind: 'range'
  min?: string
  max?: string
  prefix?: string
  suffix?: string
  fractions?: boolean
  least?: number
  most?: number
}

/** Each bound is a day, `2027-01-31`, or a number of days ago, `30d`, which moves with the calendar. */
export interface DateFilter extends Described {
  kind: 'dates'
  from: string
  to: string
}

export type Filter = ChoiceFilter | ListFilter | RangeFilter | DateFilter

export interface Sort {
  key: string
  label: string
  /** `asc`: lowest first is the natural order. `none`: it has no direction. */
  order?: 'asc' | 'none'
}

/** All that one list can be narrowed and ordered by. Its state adds `q`, `match`, `sort_by` and `sort_order`. */
export interface FilterSet {
  filters: Filter[]
  /** The first is the default. */
  sorts: Sort[]
  /** `words`: all words or an exact phrase. `plain`: text that the service matches loosely. */
  keywords?: 'words' | 'plain'
}

export function parametersOf(filter: Filter): string[] {
  switch (filter.kind) {
    case 'choice':
      return [...new Set(filter.choices.flatMap((choice) => Object.keys(choice.sets)))]
    case 'list':
      return [filter.include, filter.exclude].filter((name) => name !== undefined)
    case 'range':
      return [filter.min, filter.max].filter((name) => name !== undefined)
    case 'dates':
      return [filter.from, filter.to]
  }
}

export function isSet(filter: Filter, state: FilterState): boolean {
  return parametersOf(filter).some((name) => state[name] !== undefined)
}

export function without(state: FilterState, filters: Filter[]): FilterState {
  const names = new Set(filters.flatMap(parametersOf))
  return Object.fromEntries(Object.entries(state).filter(([name]) => !names.has(name)))
}
