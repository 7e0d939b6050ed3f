<script setup lang="ts">
import { computed } from 'vue'
import type { Usage } from '@contract/records/account'
import { ifKnown, moment, plural, wholeNumber } from '@renderer/components/format'
import FactList from '@renderer/components/layout/FactList.vue'
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'
import { toneOf, usedShare } from './quota'

const { usage, period, resetsAt } = defineProps<{
  title: string
  usage: Usage
  period: 'daily' | 'monthly'
  resetsAt?: number
}>()

const figures = computed(() => usage[period])
const quota = computed(() => {
  const { limit, remaining } = figures.value
  return limit === undefined || remaining === undefined ? undefined : { limit, remaining }
})
const requests = (count: number): string => plural(count, 'request')

const facts = computed(() => ({
  [usage.isTeammate ? 'Left in the team’s pool' : 'Left']: ifKnown(figures.value.remaining, requests),
  'Your share': usage.isTeammate ? ifKnown(figures.value.own, requests) : undefined,
  Overrun: usage.allowOverrun ? ifKnown(figures.value.overrun, requests) : undefined,
  'Rows returned': ifKnown(figures.value.credits, wholeNumber),
  'Rows returned to you': usage.isTeammate ? ifKnown(figures.value.ownCredits, wholeNumber) : undefined,
  Resets: ifKnown(resetsAt, moment),
  'Last reset': ifKnown(figures.value.lastResetAt, moment),
}))
</script>

<template>
  <section class="panel stack" :aria-label="title">
    <h2>{{ title }}</h2>
    <p v-if="figures.used !== undefined" class="soft">
      <span class="big-figure">{{ wholeNumber(figures.used) }}</span>
      {{ quota ? `of ${requests(quota.limit)}` : 'requests' }} used{{
        usage.isTeammate ? ' by the team' : ''
      }}
    </p>
    <ProgressBar v-if="quota" label="Quota used" :value="usedShare(quota)" :tone="toneOf(quota)" />
    <FactList :facts />
  </section>
</template>
