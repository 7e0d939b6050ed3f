import { calendarDay, compactNumber, plural } from '../format'
import { daysAgo } from './days'
import type { DateFilter, Filter, FilterState, ListFilter, Option, RangeFilter } from './filter'
import { chosen, valuesOf } from './state'

export function optionLabel(filter: ListFilter, { value, label }: Option): string {
  return label ?? filter.name?.(value) ?? value
}

function listSummary(filter: ListFilter, state: FilterState, options = filter.options): string {
  const brief = ([value, ...rest]: string[]): string | undefined =>
    value &&
    optionLabel(filter, options?.find((option) => option.value === value) ?? { value }) +
      (rest.length > 0 ? ` +${rest.length}` : '')
  const excluded = brief(valuesOf(state, filter.exclude))
  return [brief(valuesOf(state, filter.include)), excluded && `not ${excluded}`].filter(Boolean).join(', ')
}

function rangeSummary({ min, max, prefix = '', suffix = '' }: RangeFilter, state: FilterState): string {
  const [low, high] = [min, max].map((name) => {
    const value = state[name ?? '']
    return typeof value === 'number' && `${prefix}${value < 1000 ? value : compactNumber(value)}${suffix}`
  })
  if (low && high) return low === high ? low : `${low} – ${high}`
  return low ? `${low} or more` : high ? `up to ${high}` : ''
}

function datesSummary(filter: DateFilter, state: FilterState): string {
  const [from] = valuesOf(state, filter.from)
  const [to] = valuesOf(state, filter.to)
  const [since, until] = [from, to].map((bound) => daysAgo(bound ?? ''))
  const day = (bound: string, days?: number): string =>
    days === undefined ? calendarDay(Date.parse(bound)) : `${plural(days, 'day')} ago`

  if (from && to) return `${day(from, since)} – ${day(to, until)}`
  if (from) return since === undefined ? `since ${day(from)}` : `last ${plural(since, 'day')}`
  if (to) return until === undefined ? `until ${day(to)}` : `${until}+ days ago`
  return ''
}

/** What a filter is set to, in a few words. Empty while it is not set. */
export function summarise(filter: Filter, state: FilterState, options?: Option[]): string {
  switch (filter.kind) {
    case 'choice':
      return chosen(filter, state)?.label ?? ''
    case 'list':
      return listSummary(filter, state, options)
    case 'range':
      return rangeSummary(filter, state)
    case 'dates':
      return datesSummary(filter, state)
  }
}
