import { onBeforeUnmount, watch, type Ref } from 'vue'

const positions = new Map<string, number>()

/** Returns to where the user was in a list when they come back to it, and starts a new one at the top. */
export function useScrollMemory(scroller: Readonly<Ref<HTMLElement | null>>, listId: () => string): void {
  function remember(id: string): void {
    if (scroller.value?.scrollTop) positions.set(id, scroller.value.scrollTop)
    else positions.delete(id)
  }

  watch(listId, (_, before) => remember(before), { flush: 'sync' })
  onBeforeUnmount(() => remember(listId()))
  watch([listId, scroller], ([id]) => scroller.value?.scrollTo({ top: positions.get(id) ?? 0 }), {
    flush: 'post',
  })
}
