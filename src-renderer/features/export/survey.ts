import { computedAsync, refThrottled } from '@vueuse/core'
import type { Ref } from 'vue'
import type { AdKey } from '@contract/records/ad'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import type { Survey } from '@renderer/engine/briefs/export'

/** More would keep the engine from the export itself, whose result names what was missing anyway. */
const mostSurveyed = 3000

/** What is on disk of some ads. It follows their downloads. */
export function useSurvey(keys: readonly AdKey[]): Ref<Survey | undefined> {
  const fileCount = refThrottled(
    useLive(() => db.files.count()),
    500,
  )
  return computedAsync(() =>
    fileCount.value === undefined || keys.length > mostSurveyed ? undefined : engine('export.survey', keys),
  )
}
