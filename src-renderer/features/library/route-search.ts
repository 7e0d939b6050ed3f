import { useTimeoutFn } from '@vueuse/core'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { FilterState } from '@renderer/components/filters/filter'
import { tidy } from '@renderer/components/filters/keywords'
import { toRouteQuery } from '@renderer/components/filters/state'
import { readSearch } from './search-filters'

/** Results follow every keystroke, and the route only a pause, since every link in the window reacts to it. */
const typingPause = 700

/**
 * A search that is kept in the route's query, so that back and forward restore it, and the text of its field.
 * A smart folder shows its `saved` search until the query says that it was edited.
 */
export function useRouteSearch(saved: () => FilterState | undefined): {
  search: Ref<FilterState>
  typed: Ref<string>
} {
  const route = useRoute()
  const router = useRouter()
  const inRoute = computed(() => readSearch(route.query.edited ? route.query : (saved() ?? route.query)))
  const typed = shallowRef('')

  const search = computed({
    get: () => readSearch({ ...inRoute.value, q: typed.value }),
    set: (changed: FilterState) => {
      const others = Object.entries(route.query).filter(([name]) => !(name in inRoute.value))
      const own = toRouteQuery({ ...readSearch(changed), edited: saved() && true })
      void router.replace({ query: { ...Object.fromEntries(others), ...own } })
    },
  })

  const isPending = (): boolean => search.value.q !== inRoute.value.q
  const pause = useTimeoutFn(() => isPending() && (search.value = { ...search.value }), typingPause)
  watch(typed, () => pause.start())
  watch(
    [() => route.fullPath, () => inRoute.value.q],
    ([, q = '']) => {
      if (q !== tidy(typed.value)) typed.value = String(q)
    },
    { immediate: true },
  )
  return { search, typed }
}
