import { computed, shallowReactive, type ComputedRef } from 'vue'
import { toFailure, type Failure } from '@contract/failure'

/** Where the asking for something of one ad stands. `missing`: the service has none, so it can be generated. */
export interface Errand {
  doing?: 'fetching' | 'generating'
  missing?: boolean
  failure?: Failure
}

// Outside any component: generating takes minutes, and coming back to the ad must not offer to pay again.
const errands = shallowReactive(new Map<string, Errand>())

export interface Errands {
  errand: ComputedRef<Errand>
  /** `first` may decline or fail, as when asking the price. Nothing has been spent then. */
  run: (doing: Errand['doing'], work: () => Promise<unknown>, first?: () => Promise<boolean>) => Promise<void>
}

export function useErrand(name: () => string): Errands {
  return {
    errand: computed(() => errands.get(name()) ?? {}),
    run: async (doing, work, first) => {
      const own = name()
      const { missing, doing: busy } = errands.get(own) ?? {}
      if (busy) return
      let started = false
      try {
        errands.set(own, { doing: 'fetching', missing })
        if (first && !(await first())) return void errands.set(own, { missing })
        started = true
        errands.set(own, { doing })
        await work()
        errands.delete(own)
      } catch (error) {
        const failure = toFailure(error)
        const none = failure.code === 'transcript_not_found' || failure.code === 'ai_analysis_not_found'
        // A purchase that failed may still have gone through, so the next step is to look, not to pay again.
        errands.set(own, none ? { missing: true } : { failure, missing: missing && !started })
      }
    },
  }
}
