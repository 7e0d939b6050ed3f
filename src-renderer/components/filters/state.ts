import { dayOf, isDateBound } from './days'
import type { ChoiceFilter, Filter, FilterSet, FilterState, ListFilter, RangeFilter, Sort } from './filter'
import { tidy, toQuery } from './keywords'

/** A state from anywhere: a route's query holds only text, and a saved one may be for other filters. */
type Raw = Record<string, unknown>

/** Beyond any real figure, and still written without an exponent. */
const largest = 1e12

function present(state: FilterState): FilterState {
  return Object.fromEntries(Object.entries(state).filter(([, value]) => value !== undefined))
}

export function chosen({ choices }: ChoiceFilter, raw: Raw): ChoiceFilter['choices'][number] | undefined {
  return choices.find(({ sets }) =>
    Object.entries(sets).every(([name, value]) => raw[name] === value || raw[name] === String(value)),
  )
}

export function valuesOf(raw: Raw, name: string | undefined): string[] {
  const values = name === undefined ? [] : [raw[name]].flat()
  return [
    ...new Set(values.filter((value): value is string => typeof value === 'string' && value.trim() !== '')),
  ]
}

function readList({ include, exclude, limit }: ListFilter, raw: Raw): FilterState {
  const included = valuesOf(raw, include).slice(0, limit)
  const excluded = valuesOf(raw, exclude).filter((value) => !included.includes(value))
  return {
    ...(included.length > 0 && { [include]: included }),
    ...(exclude && excluded.length > 0 && { [exclude]: excluded }),
  }
}

/** Bounds given the wrong way round mean the same range. */
function inOrder<Bound>(low: Bound | undefined, high: Bound | undefined): (Bound | undefined)[] {
  return low !== undefined && high !== undefined && (low as number) > (high as number)
    ? [high, low]
    : [low, high]
}

function readRange({ min, max, fractions, least = 0, most = largest }: RangeFilter, raw: Raw): FilterState {
  const read = (name: string | undefined): number | undefined => {
    const given = name === undefined ? undefined : raw[name]
    const value = typeof given === 'string' && given.trim() !== '' ? Number(given) : given
    if (typeof value !== 'number' || Number.isNaN(value)) return undefined
    const steps = fractions ? 100 : 1
    return Math.round(Math.min(most, Math.max(least, value)) * steps) / steps
  }
  const [low, high] = inOrder(read(min), read(max))
  return { ...(min && { [min]: low }), ...(max && { [max]: high }) }
}

/** The part of a state that belongs to one filter, within its bounds. */
export function readFilter(filter: Filter, raw: Raw): FilterState {
  switch (filter.kind) {
    case 'choice':
      return { ...chosen(filter, raw)?.sets }
    case 'list':
      return readList(filter, raw)
    case 'range':
      return present(readRange(filter, raw))
    case 'dates':
      return Object.fromEntries(
        [filter.from, filter.to].flatMap((name) => (isDateBound(raw[name]) ? [[name, raw[name]]] : [])),
      )
  }
}

/** The sort in force and its direction, if it has one. */
export function sortOf(sorts: Sort[], raw: Raw): { sort?: Sort; order?: 'asc' | 'desc' } {
  const sort = sorts.find(({ key }) => key === raw.sort_by) ?? sorts[0]
  if (!sort || sort.order === 'none') return { sort }
  return {
    sort,
    order: raw.sort_order === 'asc' || raw.sort_order === 'desc' ? raw.sort_order : (sort.order ?? 'desc'),
  }
}

/** Only what the set knows, each value of the right type and within bounds, and no defaults. */
export function readState({ filters, sorts, keywords }: FilterSet, raw: Raw): FilterState {
  const { sort, order } = sortOf(sorts, raw)
  return present({
    q: keywords && typeof raw.q === 'string' ? tidy(raw.q) || undefined : undefined,
    match: keywords === 'words' && raw.match === 'phrase' ? 'phrase' : undefined,
    ...Object.fromEntries(filters.flatMap((filter) => Object.entries(readFilter(filter, raw)))),
    sort_by: sort === sorts[0] ? undefined : sort?.key,
    sort_order: order === (sort?.order ?? 'desc') ? undefined : order,
  })
}

/** One filter's parameters with its dates as days, for the service or for a local search. */
export function resolveFilter(filter: Filter, raw: Raw, now: number): FilterState {
  const own = readFilter(filter, raw)
  // In one order, or the same choices would be paid for again.
  if (filter.kind === 'list')
    return Object.fromEntries(Object.keys(own).map((name) => [name, valuesOf(own, name).sort()]))
  if (filter.kind !== 'dates') return own
  const day = (name: string): string | undefined =>
    typeof own[name] === 'string' ? dayOf(own[name], now) : undefined
  const [from, to] = inOrder(day(filter.from), day(filter.to))
  return present({ [filter.from]: from, [filter.to]: to })
}

/** The keywords and filters as parameters that the set's endpoint accepts, whatever the state. */
export function filterParams(set: FilterSet, raw: Raw, now: number): FilterState {
  const { q, match } = readState(set, raw)
  return present({
    q: typeof q === 'string' ? toQuery(q, set.keywords === 'words' && match !== 'phrase') : undefined,
    ...Object.fromEntries(set.filters.flatMap((filter) => Object.entries(resolveFilter(filter, raw, now)))),
  })
}

/** `filterParams` and the order. Discover and the aggregates take no order. */
export function listParams(set: FilterSet, raw: Raw, now: number): FilterState {
  const { sort, order } = sortOf(set.sorts, raw)
  return present({ ...filterParams(set, raw, now), sort_by: sort?.key, sort_order: order })
}

/** A state as a route's query. `readState` reads it back. */
export function toRouteQuery(state: FilterState): Record<string, string | string[]> {
  return Object.fromEntries(
    Object.entries(state).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, Array.isArray(value) ? value : String(value)]],
    ),
  )
}
