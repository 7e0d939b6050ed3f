import { computed, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { FilterSet, FilterState } from '@renderer/components/filters/filter'
import { readState, toRouteQuery } from '@renderer/components/filters/state'

/** A list's filters, kept in the route's query so that back and forward restore them. */
export function useRouteFilters(
  set: () => FilterSet,
  alsoKept: string[] = [],
): WritableComputedRef<FilterState> {
  const route = useRoute()
  const router = useRouter()
  return computed({
    get: () => readState(set(), route.query),
    set: (state) => {
      const kept = Object.fromEntries(alsoKept.map((name) => [name, route.query[name]]))
      void router.push({ query: { ...kept, ...toRouteQuery(readState(set(), state)) } })
    },
  })
}
