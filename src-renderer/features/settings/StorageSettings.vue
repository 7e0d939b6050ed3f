<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core'
import { computed, onMounted, shallowRef } from 'vue'
import type { StorageUse } from '@contract/operations/library'
import { main, useMainEvent } from '@renderer/app/links/main'
import { fileSize, plural } from '@renderer/components/format'
import UsageTable from './UsageTable.vue'

const use = shallowRef<StorageUse>()
const brandsShown = shallowRef(5)

async function measure(): Promise<void> {
  use.value = await main('library.storage')
}
onMounted(measure)
// Measuring reads every file's row, so it waits for a lull in the downloads.
const measureSoon = useDebounceFn(() => measure().catch(console.error), 1000)
useMainEvent('journal.grew', () => void measureSoon())

const kinds = computed(() => {
  if (!use.value) return []
  const { kinds, journalBytes, unfinishedBytes, damagedBytes } = use.value
  return [
    { name: 'Videos', ...kinds.videos },
    { name: 'Pictures', ...kinds.pictures },
    { name: 'Transcripts', ...kinds.transcripts },
    { name: 'Records, tags and notes', bytes: journalBytes },
    { name: 'Unfinished downloads', bytes: unfinishedBytes },
    { name: 'In the “damaged” folder', bytes: damagedBytes },
  ].filter(({ bytes }) => bytes > 0)
})
const total = computed(() => kinds.value.reduce((sum, { bytes }) => sum + bytes, 0))
</script>

<template>
  <section class="panel stack" aria-label="Storage">
    <h2>Storage</h2>
    <template v-if="use">
      <p class="soft">
        <span class="big-figure total">{{ fileSize(total) }}</span>
        in your library and its trash. {{ fileSize(use.freeBytes) }} free on its drive.
      </p>
      <UsageTable title="By kind" :rows="kinds" :total />
      <UsageTable
        v-if="use.brands.length > 0"
        title="By brand"
        :rows="use.brands.slice(0, brandsShown)"
        :total
      />
      <button v-if="use.brands.length > brandsShown" class="link more" @click="brandsShown += 100">
        {{ plural(use.brands.length - brandsShown, 'more brand') }}
      </button>
    </template>
    <p v-else class="soft" role="status">Measuring…</p>
  </section>
</template>

<style scoped>
.total {
  margin-right: 4px;
  color: var(--text);
}

.more {
  align-self: start;
}
</style>
