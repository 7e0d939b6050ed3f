<script setup lang="ts">
import { Captions, FileSpreadsheet, Layers, Search, SearchX, Zap } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { NButton, NInput, NSelect } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { toFailure } from '@contract/failure'
import type { Query } from '@contract/search/query'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import FailureState from '@renderer/components/feedback/FailureState.vue'
import { ifKnown, plural } from '@renderer/components/format'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import { exportTable } from '../export/start'
import ChipButton from '../library/ChipButton.vue'
import { useIndex } from '../library/live-index'
import { tableSelection } from './chosen'
import { fetchTranscripts } from './fetch-transcripts'
import { hookRows } from './hook'
import HooksHeader from './HooksHeader.vue'
import HookTable from './HookTable.vue'

/** A folder's key, `selection`, or empty for the whole library. */
const { scope } = defineProps<{ scope: string }>()

const folders = useLive(() => db.folders.filter(({ kind }) => kind === 'ads').sortBy('name'))
const scopes = computed(() => [
  { value: '', label: 'Whole library' },
  ...(scope === 'selection' || tableSelection.value.length > 0
    ? [{ value: 'selection', label: 'Selected ads' }]
    : []),
  ...(folders.value ?? []).map(({ key, name }) => ({ value: key, label: name })),
])

const text = shallowRef('')
const order = useLocalStorage<'daysRunning' | 'keptAt'>('hooks.order', 'daysRunning')
const stacked = useLocalStorage('hooks.stacked', false)
const query = computed((): Query => ({
  text: text.value,
  filters: { format: { any: ['video'] }, folder: { any: ['', 'selection'].includes(scope) ? [] : [scope] } },
  sort: { by: order.value, descending: true },
  // A stack's one row might be an ad outside the selection.
  stacked: stacked.value && scope !== 'selection',
}))
const { answer, failure, retry } = useIndex(
  (asked) => engine('find.keys', asked),
  () => query.value,
)
const keys = computed(() => {
  if (scope !== 'selection') return answer.value
  const selected = new Set(tableSelection.value)
  return answer.value?.filter((key) => selected.has(key))
})

const exporting = shallowRef(false)
async function exportCsv(): Promise<void> {
  exporting.value = true
  try {
    await exportTable('Hooks', await hookRows(db, keys.value ?? []))
  } finally {
    exporting.value = false
  }
}
</script>

<template>
  <div class="view">
    <HooksHeader showing="table" :detail="ifKnown(keys, ({ length }) => plural(length, 'video'))">
      <NButton size="small" :disabled="!keys?.length" @click="fetchTranscripts(keys ?? [])">
        <template #icon><Captions /></template>
        Fetch transcripts…
      </NButton>
      <NButton size="small" :disabled="!keys?.length" :loading="exporting" @click="exportCsv">
        <template #icon><FileSpreadsheet /></template>
        Export CSV
      </NButton>
      <template #below>
        <NSelect
          class="field"
          size="small"
          filterable
          :input-props="{ 'aria-label': 'Videos from' }"
          :options="scopes"
          :fallback-option="false"
          :value="scope"
          @update:value="router.replace({ query: { of: $event } })"
        />
        <NInput
          v-model:value="text"
          class="field"
          size="small"
          clearable
          placeholder="Search"
          :input-props="{ 'aria-label': 'Search these videos' }"
        >
          <template #prefix><Search class="faint" /></template>
        </NInput>
        <span class="grow" />
        <ChipButton
          v-if="scope !== 'selection'"
          :icon="Layers"
          label="Stack variants"
          title="Show one row for ads that share a video"
          :pressed="stacked"
          @click="stacked = !stacked"
        />
        <SegmentedChoice
          v-model="order"
          label="Order"
          :choices="{ daysRunning: 'Longest running', keptAt: 'Last kept' }"
        />
      </template>
    </HooksHeader>
    <FailureState v-if="failure" :failure="toFailure(failure)" @retry="retry" />
    <HookTable v-else-if="keys?.length" :keys :list-id="`hooks ${scope} ${order} ${stacked} ${text}`" />
    <EmptyState
      v-else-if="keys && text"
      :icon="SearchX"
      title="No video matches"
      text="Try fewer or other words."
    />
    <EmptyState
      v-else-if="keys"
      :icon="Zap"
      :title="scope ? 'No videos here' : 'No videos kept yet'"
      text="Each video that you keep is listed with its first three seconds, its opening line and the words on screen."
    >
      <NButton type="primary" @click="router.push(scope ? '/hooks' : '/explore')">
        {{ scope ? 'Show the whole library' : 'Explore ads' }}
      </NButton>
    </EmptyState>
  </div>
</template>

<style scoped>
.field {
  width: clamp(160px, 16vw, 220px);
}
</style>
