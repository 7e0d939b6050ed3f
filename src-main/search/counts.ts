import type { FacetCounts, FacetRequest } from '@contract/search/protocol'
import { type Filters, type LabelFilter, measures } from '@contract/search/query'
import type { LabelColumn } from './columns'
import { failBySpan, type Failures, filterBit } from './filters'
import type { Store } from './store'

export function countMatches(failures: Failures): number {
  let count = 0
  for (let slot = 0; slot < failures.length; slot++) count += +(failures[slot] === 0)
  return count
}

/** How many matches have each name, leaving out those that none has. */
export function countNames(column: LabelColumn, failures: Failures, overlooked = 0): Map<string, number> {
  const codes = column.codes.values(failures.length)
  const tally = new Int32Array(column.codeCount)
  for (let slot = 0; slot < failures.length; slot++) {
    const code = codes[slot] ?? 0
    if (((failures[slot] ?? 0) & ~overlooked) === 0) tally[code] = (tally[code] ?? 0) + 1
  }
  const counts = new Map<string, number>()
  for (const [name, holders] of column.names()) {
    const count = holders.reduce((sum, code) => sum + (tally[code] ?? 0), 0)
    if (count > 0) counts.set(name, count)
  }
  return counts
}

function commonest(
  counts: Map<string, number>,
  limit: number,
  { any = [], all = [], none = [] }: LabelFilter = {},
): { value: string; count: number }[] {
  const top = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1)).slice(0, limit)
  const values = new Set([...top.map(([value]) => value), ...any, ...all, ...none])
  return [...values].map((value) => ({ value, count: counts.get(value) ?? 0 }))
}

export function countFacets(
  store: Store,
  failures: Failures,
  filters: Filters,
  request: FacetRequest,
): FacetCounts {
  const { labels = [], spans = {}, limit = 200 } = request
  const counts: FacetCounts = { total: countMatches(failures), labels: {}, spans: {} }
  for (const name of labels)
    counts.labels[name] = commonest(
      countNames(store.labels[name], failures, filterBit(name)),
      limit,
      filters[name],
    )

  const inSpan = new Int32Array(failures.length)
  for (const name of measures) {
    const wanted = spans[name]
    if (!wanted) continue
    const bit = filterBit(name)
    const underOthers = failures.map((failed) => failed & ~bit)
    counts.spans[name] = wanted.map((span) => {
      inSpan.set(underOthers)
      failBySpan(inSpan, store.measures[name].values(failures.length), span, bit)
      return countMatches(inSpan)
    })
  }
  return counts
}
