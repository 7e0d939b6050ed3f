<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { timeSpan } from '@renderer/components/format'
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'
import type { Work } from './long-work'

const { work } = defineProps<{ work: Work }>()

const timeLeft = computed(() => {
  const { done, startedAt } = work
  const seconds = (Date.now() - startedAt) / 1000
  return done > 0 && done < 1 && seconds > 3
    ? `about ${timeSpan((seconds / done) * (1 - done))} left`
    : undefined
})
</script>

<template>
  <div class="stack">
    <div class="row">
      <div class="grow">
        <p class="title">{{ work.title }}</p>
        <p class="faint">{{ [work.detail ?? 'Starting…', timeLeft].filter(Boolean).join(', ') }}</p>
      </div>
      <NButton size="small" @click="work.cancel()">Cancel</NButton>
    </div>
    <ProgressBar :label="work.title" :value="work.done" />
  </div>
</template>

<style scoped>
.title {
  font-weight: 500;
}
</style>
