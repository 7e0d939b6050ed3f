import type { AdKey } from '../records/ad'
import type { Results } from './protocol'

const pageSize = 2048

/**
 * The keys of a run of results, or of all of them. Undefined if the index has been emptied since, in which case
 * search again.
 */
export type KeysOf = (results: Results, start?: number, end?: number) => Promise<AdKey[] | undefined>

/** The page's copy of the slot-to-key table. A part is fetched when first needed, and again only if it grew. */
export function createKeyTable(
  fetchKeys: (epoch: string, from: number, below: number) => Promise<AdKey[]>,
): KeysOf {
  let table = { epoch: '', pages: [] as AdKey[][] }

  return async ({ slots, epoch, firstKeys }, start = 0, end = slots.length) => {
    if (Math.min(end, slots.length) <= firstKeys.length) return firstKeys.slice(start, end)
    if (table.epoch !== epoch) table = { epoch, pages: [] }
    const { pages } = table
    const pageOf = (slot: number): number => Math.floor(slot / pageSize)
    const keyOf = (slot: number): AdKey | undefined => pages[pageOf(slot)]?.[slot % pageSize]

    const wanted = slots.subarray(start, end)
    const lacking = new Set(wanted.filter((slot) => keyOf(slot) === undefined).map(pageOf))
    await Promise.all(
      [...lacking].map(async (page) => {
        pages[page] = await fetchKeys(epoch, page * pageSize, (page + 1) * pageSize)
      }),
    )
    const keys = Array.from(wanted, keyOf)
    return keys.every((key) => key !== undefined) ? keys : undefined
  }
}
