import { createGlobalState } from '@vueuse/core'
import { computed } from 'vue'
import { usePreference, useSignal } from '@renderer/app/links/live'
import { analysisLeft, analysisSwitches, type AnalysisKind } from '@renderer/engine/study/settings'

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
