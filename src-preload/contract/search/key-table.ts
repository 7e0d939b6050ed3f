import type { AdKey } from '../records/ad'
import type { Results } from './protocol'

/** Small enough that decoding one does not hold up a frame. */
const pageSize = 8192

/** The keys of all the results. Undefined if the index has been emptied since, in which case search again. */
export type KeysOf = (results: Results) => Promise<AdKey[] | undefined>

/** A client's copy of the slot-to-key table. It is fetched when first needed, and after that only what it grew by. */
export function createKeyTable(
  fetchKeys: (epoch: string, from: number, below: number) => Promise<AdKey[]>,
): KeysOf {
  let copy = { epoch: '', table: [] as AdKey[] }

  return async ({ slots, slotCount, epoch, firstKeys }) => {
    if (slots.length === firstKeys.length) return firstKeys
    if (copy.epoch !== epoch) copy = { epoch, table: [] }
    const { table } = copy
    while (table.length < slotCount) {
      const from = table.length
      const page = await fetchKeys(epoch, from, from + pageSize)
      if (page.length === 0) return undefined
      if (table.length === from) table.push(...page)
    }
    const keys = new Array<AdKey>(slots.length)
    for (let n = 0; n < slots.length; n++) keys[n] = table[slots[n] ?? 0] ?? ''
    return keys
  }
}
