<script setup lang="ts">
import { ScanText } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import { useMainEvent } from '@renderer/app/links/main'
import { router } from '@renderer/app/router'
import { useSession } from '@renderer/app/session'
import { wholeNumber } from '@renderer/components/format'
import StatusItem from '@renderer/components/layout/StatusItem.vue'
import { backgroundAnalysis, isDownloading } from './background'
import { awaitingText, useAnalysis } from './state'

const session = useSession()
const { waiting } = useAnalysis()

// The first screen counts as input, so that start-up has the computer to itself.
let lastInput = performance.now() + 5000
useEventListener(
  ['keydown', 'pointerdown', 'wheel', 'scroll', 'input', 'dragover'],
  () => (lastInput = Math.max(lastInput, performance.now())),
  { capture: true, passive: true },
)
useMainEvent(
  'clock.ticked',
  backgroundAnalysis({
    lastInput: () => lastInput,
    downloads: () => session.downloads,
    awaitingText: () => awaitingText.value,
  }),
)

const text = computed(() => {
  const { fingerprints, screenText } = waiting.value
  if (isDownloading(session.downloads) || fingerprints + screenText === 0) return undefined
  return `${fingerprints ? 'Finding variants' : 'Reading on-screen text'}, ${wholeNumber(fingerprints || screenText)} left`
})
</script>

<template>
  <StatusItem
    v-if="text"
    :icon="ScanText"
    title="It runs on this computer while you are not busy. Turn it off in Settings."
    @click="router.push('/settings')"
  >
    {{ text }}
  </StatusItem>
</template>
