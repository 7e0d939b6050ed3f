import type { Sort } from '@contract/search/query'
import type { Store } from './store'

/** Every slot: first the `known` ones by rising value, then those that have no value. Ties go by slot. */
export interface Order {
  slots: Int32Array
  known: number
}

const digitValues = 2 ** 16

/** A radix sort on the numbers' bits. It is quick enough to redo after any edit, so no order is ever stored. */
function sortByValue(unsorted: Int32Array, values: Float64Array): Int32Array {
  const digits = new Uint16Array(values.buffer)
  let slots = unsorted
  let next: Int32Array = new Int32Array(slots.length)
  const digitOf = new Uint16Array(values.length)
  for (let place = 0; place < 4; place++) {
    // A float's bits rise with its size, so negative numbers are inverted and the others put above them.
    const sign = place === 3 ? 0x8000 : 0
    const starts = new Int32Array(digitValues + 1)
    for (let slot = 0; slot < values.length; slot++)
      digitOf[slot] = (digits[slot * 4 + place] ?? 0) ^ ((digits[slot * 4 + 3] ?? 0) & 0x8000 ? 0xffff : sign)
    countDigits(slots, digitOf, starts)
    scatter(slots, digitOf, starts, next)
    ;[slots, next] = [next, slots]
  }
  return slots
}

function countDigits(slots: Int32Array, digitOf: Uint16Array, starts: Int32Array): void {
  for (let n = 0; n < slots.length; n++) {
    const above = (digitOf[slots[n] ?? 0] ?? 0) + 1
    starts[above] = (starts[above] ?? 0) + 1
  }
  for (let digit = 1; digit < digitValues; digit++)
    starts[digit] = (starts[digit] ?? 0) + (starts[digit - 1] ?? 0)
}

function scatter(slots: Int32Array, digitOf: Uint16Array, starts: Int32Array, into: Int32Array): void {
  for (let n = 0; n < slots.length; n++) {
    const slot = slots[n] ?? 0
    const digit = digitOf[slot] ?? 0
    const at = starts[digit] ?? 0
    into[at] = slot
    starts[digit] = at + 1
  }
}

function measureOrder(values: Float64Array, size: number): Order {
  const slots = new Int32Array(size)
  let known = 0
  let unknown = size
  // Filled from the end, so that among ads without the value the newest comes first.
  for (let slot = 0; slot < size; slot++) slots[Number.isNaN(values[slot]) ? --unknown : known++] = slot
  slots.set(sortByValue(slots.slice(0, known), values))
  return { slots, known }
}

function nameOrder({ database }: Store, by: 'brand' | 'headline'): Order {
  const list = (rest: string): number[] =>
    JSON.parse(
      String(
        database.prepare(`SELECT json_group_array(slot) AS slots FROM (SELECT slot FROM names ${rest})`).get()
          ?.slots,
      ),
    ) as number[]
  const named = list(`WHERE ${by} NOT NULL ORDER BY ${by}, slot`)
  return {
    slots: new Int32Array(named.concat(list(`WHERE ${by} IS NULL ORDER BY slot DESC`))),
    known: named.length,
  }
}

/** Sorts when an order is first wanted, and again only after its column has changed. */
export function createOrders(store: Store): (by: Sort['by']) => Order {
  const sorted = new Map<Sort['by'], Order & { version: number }>()
  return (by) => {
    const { size } = store.keys
    const byName = by === 'brand' || by === 'headline'
    const version = size + (byName ? store.names : store.measures[by]).version
    const before = sorted.get(by)
    if (before?.version === version) return before
    const order = byName ? nameOrder(store, by) : measureOrder(store.measures[by].values(size), size)
    sorted.set(by, { ...order, version })
    return order
  }
}
