<script setup lang="ts">
import { CloudOff, RefreshCw } from '@lucide/vue'
import type { Failure } from '@contract/failure'
import { age } from '../format'
import IconButton from '../layout/IconButton.vue'
import { now } from '../now'

defineProps<{ answer: { at: number; stale?: Failure }; loading?: boolean; free?: boolean }>()
const emit = defineEmits<{ refresh: [] }>()
</script>

<template>
  <span class="row faint age" :title="answer.stale?.message">
    <CloudOff v-if="answer.stale" />
    <span class="truncate"
      >{{ answer.stale ? 'Could not refresh. Fetched' : 'Fetched' }} {{ age(answer.at, now) }}</span
    >
    <IconButton
      :icon="RefreshCw"
      :label="free ? 'Refresh' : 'Refresh (1 request)'"
      :disabled="loading"
      @click="emit('refresh')"
    />
  </span>
</template>

<style scoped>
.age {
  gap: 4px;
}
</style>
