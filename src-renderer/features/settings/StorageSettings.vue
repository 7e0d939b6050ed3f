<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { StorageUse } from '@contract/operations/library'
import { main } from '@renderer/app/links/main'
import { fileSize, plural } from '@renderer/components/format'
import { lastCheck } from './check'
import UsageTable from './UsageTable.vue'

const use = shallowRef<StorageUse>()
const brandsShown = shallowRef(5)
watch(lastCheck, async () => (use.value = await main('library.storage')), { immediate: true })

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
