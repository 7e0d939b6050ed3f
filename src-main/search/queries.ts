import { firstScreen, type IndexQueries, type Results } from '@contract/search/protocol'
import { missing, type Query, type Sort } from '@contract/search/query'
import type { LabelColumn } from './columns'
import { countFacets, countMatches, countNames } from './counts'
import { applyFilters, type Failures } from './filters'
import { createOrders, type Order } from './orders'
import type { Store } from './store'
import { createTermFinder } from './terms'

const lastKeptFirst: Sort = { by: 'keptAt', descending: true }

function matchesInOrder(failures: Failures, { slots, known }: Order, descending: boolean): Int32Array {
  const matches = new Int32Array(countMatches(failures))
  let count = 0
  for (let n = 0; count < matches.length && n < slots.length; n++) {
    const slot = slots[descending && n < known ? known - 1 - n : n] ?? 0
    matches[count] = slot
    count += +(failures[slot] === 0)
  }
  return matches
}

function stack(
  matches: Int32Array,
  stacks: LabelColumn,
  size: number,
): Pick<Results, 'slots' | 'stackSizes'> {
  const codes = stacks.codes.values(size)
  const rowOfStack = new Int32Array(stacks.codeCount).fill(-1)
  const stackSizes = new Int32Array(matches.length)
  let rows = 0
  for (const slot of matches) {
    const code = codes[slot] ?? 0
    if (code === 0 || rowOfStack[code] === -1) {
      rowOfStack[code] = rows
      matches[rows++] = slot
    }
    const row = rowOfStack[code] ?? 0
    stackSizes[row] = (stackSizes[row] ?? 0) + 1
  }
  // Copies, because a view would take its whole buffer across the port.
  return { slots: matches.slice(0, rows), stackSizes: stackSizes.slice(0, rows) }
}

export function createQueries(store: Store): IndexQueries {
  const { keys, labels } = store
  const orderBy = createOrders(store)
  const findTerms = createTermFinder(store)
  let scratch = new Int32Array()

  /** Valid until the next call. */
  function filter(query: Query): Failures {
    if (scratch.length !== keys.size) scratch = new Int32Array(keys.size)
    return applyFilters(store, query, findTerms(query.text ?? ''), scratch)
  }

  return {
    search(query) {
      const { by, descending } = query.sort ?? lastKeptFirst
      const matches = matchesInOrder(filter(query), orderBy(by), descending)
      const rows = query.stacked ? stack(matches, labels.stack, keys.size) : { slots: matches }
      const firstKeys = Array.from(rows.slots.subarray(0, firstScreen), (slot) => keys.at(slot))
      return { ...rows, epoch: store.epoch, slotCount: keys.size, firstKeys }
    },

    keys(epoch, from, below) {
      const length = epoch === store.epoch ? Math.min(below, keys.size) - from : 0
      return Array.from({ length }, (_, n) => keys.at(from + n))
    },

    facets: (query, request) => countFacets(store, filter(query), query.filters ?? {}, request),

    sidebar(smartFolders) {
      const library = filter({})
      const [folders, tags] = [countNames(labels.folder, library), countNames(labels.tag, library)]
      folders.delete(missing)
      tags.delete(missing)
      return {
        library: countMatches(library),
        trash: countMatches(filter({ scope: 'trash' })),
        folders,
        tags,
        smartFolders: smartFolders.map((query) => countMatches(filter(query))),
      }
    },
  }
}
