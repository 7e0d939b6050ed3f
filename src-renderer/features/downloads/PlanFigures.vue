<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { StorageUse } from '@contract/operations/library'
import { resultCap } from '@contract/service/limits'
import { useSession } from '@renderer/app/session'
import { describeCost, tightestQuota } from '@renderer/components/feedback/cost'
import { fileSize, plural, timeSpan, wholeNumber } from '@renderer/components/format'
import FactList from '@renderer/components/layout/FactList.vue'
import type { DownloadPlan } from '@renderer/engine/jobs/plan'
import type { DownloadChoices } from '@renderer/engine/jobs/sources'
import { assumedBytesPerSecond, estimate } from './estimate'

const { plan, choices, storage } = defineProps<{
  plan: DownloadPlan
  choices: DownloadChoices
  storage?: StorageUse
}>()

const session = useSession()
const rough = computed(() => estimate(plan, choices, storage?.kinds, session.service.plan))
const isExact = computed(() => plan.unseen === 0 && plan.uncounted === 0)
const hedge = computed(() => (isExact.value ? '' : plan.uncounted > 0 ? 'At least ' : 'About '))

const facts = computed(() => {
  const { checked, lacking, requests } = plan
  const { bytes, seconds } = rough.value
  const here = wholeNumber(checked.ads - lacking.ads)
  const free = storage ? `, with ${fileSize(storage.freeBytes)} free` : ''
  return {
    'Already here':
      checked.ads === 0
        ? undefined
        : isExact.value
          ? here
          : `${here} of the ${wholeNumber(checked.ads)} checked so far`,
    Cost: requests === 0 ? 'No more requests' : `${hedge.value}${describeCost(requests)}`,
    'Estimated size': bytes === 0 ? undefined : fileSize(bytes) + free,
    'Estimated time':
      bytes === 0 ? undefined : `${timeSpan(seconds)}, on a ${(assumedBytesPerSecond * 8) / 1e6} Mbit/s line`,
  }
})

const warnings = computed(() => {
  const { ignored, uncounted, requests, pastCap } = plan
  const left = tightestQuota(session.service)
  return [
    left &&
      requests > left.quota.remaining &&
      `That is more than you have left ${left.period}. The download will wait for the reset and then go on.`,
    storage &&
      rough.value.bytes > storage.freeBytes &&
      'It may not fit on the library’s disk. The download waits if the disk fills up.',
    pastCap &&
      `The service lists ${wholeNumber(resultCap)} results at a time, so this is fetched in parts. You are told if any are out of reach.`,
    uncounted > 0 && `${plural(uncounted, 'more list')} will be counted once the download starts.`,
    ignored.length > 0 &&
      `Not recognised, and so left out: “${ignored[0]?.slice(0, 60)}”${ignored.length > 1 ? ` and ${wholeNumber(ignored.length - 1)} more` : ''}.`,
  ].filter((warning) => typeof warning === 'string')
})
</script>

<template>
  <p class="big-figure">{{ hedge }}{{ plural(plan.checked.ads + plan.unseen, 'ad') }}</p>
  <FactList :facts />
  <p v-for="warning in warnings" :key="warning" class="row warning selectable">
    <TriangleAlert />{{ warning }}
  </p>
</template>

<style scoped>
.warning {
  align-items: start;
  color: var(--warn);
  font-size: 12px;
}
</style>
