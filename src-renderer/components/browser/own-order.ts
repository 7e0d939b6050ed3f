import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import type { AdKey } from '@contract/records/ad'
import type { Sort } from '@contract/search/query'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { readCards } from '@renderer/engine/library/read'
import { sortCards } from './columns'
import { asTable } from './layout'

/** A list in the order of a table column, for lists that cannot be asked for in that order. */
export function useOwnOrder(
  keys: () => readonly AdKey[],
  listId: () => string,
): { keys: ComputedRef<readonly AdKey[]>; sort: ShallowRef<Sort | undefined> } {
  const sort = shallowRef<Sort>()
  watch([listId, asTable], () => (sort.value = undefined))
  const sorted = useLive(
    async (wanted) =>
      wanted && sortCards(await readCards(db, wanted.keys), wanted.sort).map(({ ad }) => ad.key),
    () => sort.value && { keys: keys(), sort: sort.value },
  )
  return { sort, keys: computed(() => (sort.value && sorted.value) ?? keys()) }
}
