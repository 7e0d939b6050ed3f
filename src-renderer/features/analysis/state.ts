import { createGlobalState } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import type { AdKey } from '@contract/records/ad'
import { usePreference, useSignal } from '@renderer/app/links/live'
import { analysisLeft, analysisSwitches, type AnalysisKind } from '@renderer/engine/study/settings'

/** Ads on show whose on-screen text is missing. They are read ahead of their turn. */
export const awaitingText = shallowRef<readonly AdKey[]>([])

/** Which analyses are on, and how many ads wait for each of those. */
export const useAnalysis = createGlobalState(() => {
  const switches = usePreference(analysisSwitches)
  const left = useSignal(analysisLeft)
  const count = (kind: AnalysisKind): number => (switches.value[kind] ? (left.value?.[kind] ?? 0) : 0)
  return {
    switches,
    waiting: computed(() => ({ fingerprints: count('fingerprints'), screenText: count('screenText') })),
  }
})
