import {
  type Label,
  type LabelFilter,
  labels,
  type Measure,
  measures,
  missing,
  type Query,
  type Span,
} from '@contract/search/query'
import type { LabelColumn } from './columns'
import { standings, type Store } from './store'
import type { Found } from './terms'

/**
 * For each slot, a bit for each filter that it fails, so a match is 0. A facet is counted under the other filters
 * by overlooking its own bit.
 */
export type Failures = Int32Array

const filterNames = [...labels, ...measures]
/** Out of scope or not matching the text, which no facet overlooks. */
const unlisted = 1

export function filterBit(name: Label | Measure): number {
  return 2 << filterNames.indexOf(name)
}

const seen = standings.recorded
const scopes = {
  library: [seen | standings.library],
  trash: [seen | standings.trash],
  everything: [seen, seen | standings.library],
}

function failByCode(failures: Failures, codes: Int32Array, failureOfCode: Int32Array): void {
  for (let slot = 0; slot < failures.length; slot++)
    failures[slot] = (failures[slot] ?? 0) | (failureOfCode[codes[slot] ?? 0] ?? 0)
}

function failByTerm(failures: Failures, { holders, excluded }: Found): void {
  const failing = excluded ? 1 : 0
  for (let slot = 0; slot < failures.length; slot++)
    failures[slot] = (failures[slot] ?? 0) | ((holders[slot] ?? 0) ^ failing ^ unlisted)
}

function labelFailures(
  column: LabelColumn,
  { any = [], all = [], none = [] }: LabelFilter,
  bit: number,
): Int32Array {
  const holders = (names: string[]): Uint16Array => {
    const held = new Uint16Array(column.codeCount)
    for (const name of names)
      for (const code of column.names().get(name) ?? []) held[code] = (held[code] ?? 0) + 1
    return held
  }
  const [ofAny, ofAll, ofNone] = [holders(any), holders(all), holders(none)]
  const failures = new Int32Array(column.codeCount)
  for (let code = 0; code < failures.length; code++)
    if ((any.length > 0 && !ofAny[code]) || ofAll[code] !== all.length || ofNone[code]) failures[code] = bit
  return failures
}

export function failBySpan(failures: Failures, values: Float64Array, span: Span, bit: number): void {
  const { from = -Infinity, below = Infinity } = span === missing ? {} : span
  const wantsMissing = span === missing
  for (let slot = 0; slot < failures.length; slot++) {
    const value = values[slot] ?? NaN
    const within = wantsMissing ? Number.isNaN(value) : value >= from && value < below
    if (!within) failures[slot] = (failures[slot] ?? 0) | bit
  }
}

/** Fills `failures`, which has an element for each slot. */
export function applyFilters(store: Store, query: Query, terms: Found[], failures: Failures): Failures {
  const { scope = 'library', filters = {} } = query
  const size = failures.length
  const outOfScope = Int32Array.from({ length: 8 }, (_, standing) =>
    scopes[scope].includes(standing) ? 0 : unlisted,
  )
  failByCode(failures.fill(0), store.standing.values(size), outOfScope)
  for (const term of terms) failByTerm(failures, term)
  for (const name of labels) {
    const column = store.labels[name]
    const filter = filters[name]
    if (filter)
      failByCode(failures, column.codes.values(size), labelFailures(column, filter, filterBit(name)))
  }
  for (const name of measures) {
    const span = filters[name]
    if (span !== undefined) failBySpan(failures, store.measures[name].values(size), span, filterBit(name))
  }
  return failures
}
