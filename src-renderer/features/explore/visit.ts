import { computed, shallowRef, watch, type WritableComputedRef, type ComputedRef } from 'vue'
import { useRoute } from 'vue-router'
import { router } from '@renderer/app/router'
import { pathOf, readSearch, type Search } from './search'

export interface Visit {
  /** Assigning to it adds a step to the history. */
  search: WritableComputedRef<Search>
  /** When this step of the history was first shown. Back and forward return to the same moment. */
  openedAt: ComputedRef<number>
  /** Whether the history goes on in each direction. */
  steps: ComputedRef<{ back: boolean; forward: boolean }>
}

interface Step {
  search: Search
  openedAt: number
  back: boolean
  forward: boolean
}

/** The router keeps `back` and `forward` in the history's state, and leaves the rest of it alone. */
function enter(search: Search): Step {
  const state = history.state as { openedAt?: number; back: string | null; forward: string | null }
  const openedAt = state.openedAt ?? Date.now()
  history.replaceState({ ...state, openedAt }, '')
  return { search, openedAt, back: state.back !== null, forward: state.forward !== null }
}

export function useVisit(): Visit {
  const route = useRoute()
  const step = shallowRef(enter(readSearch(route.query)))
  watch(
    () => route.query,
    (query) => {
      // The route changes a moment before the view goes, and another view's query is no search to pay for.
      if (route.path === '/explore') step.value = enter(readSearch(query))
    },
    { flush: 'sync' },
  )
  return {
    search: computed({
      get: () => step.value.search,
      set: (search) => {
        const path = pathOf(search)
        if (path !== pathOf(step.value.search)) void router.push(path)
      },
    }),
    openedAt: computed(() => step.value.openedAt),
    steps: computed(() => step.value),
  }
}
