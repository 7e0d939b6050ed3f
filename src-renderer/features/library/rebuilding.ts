import { createGlobalState } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { engine } from '@renderer/app/links/engine'
import { useSignal } from '@renderer/app/links/live'
import { rebuildProgress } from '@renderer/engine/core/follower'
import { indexProgress } from '@renderer/engine/find/progress'

export const useRebuilding = createGlobalState(() => {
  const parts = [useSignal(rebuildProgress), useSignal(indexProgress)]
  /** From 0 to 1 while Dexie or the index is being filled from the library folder. */
  const progress = computed(() => {
    const running = parts.flatMap((part) => part.value ?? [])
    return running.length > 0 ? Math.min(...running) : undefined
  })
  const fed = shallowRef(false)
  void engine('find.caughtUp')
    .catch(console.error)
    .then(() => (fed.value = true))
  /** Until then, finding no ads does not mean that there are none. */
  const whole = computed(() => fed.value && progress.value === undefined)
  return { progress, whole }
})
