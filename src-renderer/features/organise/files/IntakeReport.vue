<script setup lang="ts">
import { NButton } from 'naive-ui'
import type { Intake } from '@contract/operations/library'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { plural, wholeNumber } from '@renderer/components/format'
import { fileName } from './file-name'

const { skipped } = defineProps<Intake & { summary: string }>()
const emit = defineEmits<{ close: [] }>()

const listed = 50
const byReason = Map.groupBy(skipped, ({ reason }) => reason)
</script>

<template>
  <AppDialog
    :title="
      stopped ? 'Stopped before the end' : `${plural(skipped.length, 'file was', 'files were')} skipped`
    "
    :width="500"
    @close="emit('close')"
    @submit="emit('close')"
  >
    <p>{{ summary }} {{ stopped?.message }}</p>
    <section v-for="[reason, files] in byReason" :key="reason" class="stack group">
      <p class="faint">{{ reason }}</p>
      <ul class="selectable" aria-label="Skipped files">
        <li v-for="{ path } in files.slice(0, listed)" :key="path" class="truncate" :title="path">
          {{ fileName(path) }}
        </li>
        <li v-if="files.length > listed" class="faint">and {{ wholeNumber(files.length - listed) }} more</li>
      </ul>
    </section>
    <template #actions><NButton type="primary" attr-type="submit">Done</NButton></template>
  </AppDialog>
</template>

<style scoped>
.group {
  gap: 4px;
  padding: 10px 12px;
  border-radius: 8px;
  background: var(--well);
}

ul {
  padding: 0;
  font-weight: 500;
  white-space: normal;
}
</style>
