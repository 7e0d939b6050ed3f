<script setup lang="ts">
import { Download, Hourglass, Link } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { router } from '@renderer/app/router'
import { useSession } from '@renderer/app/session'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import DownloadRow from './DownloadRow.vue'
import { hasGaps } from './rows'
import { downloadFromLinks } from './start'
import { control, useDownloads } from './store'

const session = useSession()
const downloads = useDownloads()
const clearable = computed(
  () => downloads.jobs?.filter((row) => row.state === 'finished' && !hasGaps(row)) ?? [],
)

async function clear(): Promise<void> {
  for (const row of clearable.value) await control(row, 'remove')
}
</script>

<template>
  <div class="view">
    <ViewHeader title="Downloads">
      <NButton v-if="clearable.length > 0" size="small" quaternary @click="attempt(clear)"
        >Clear finished</NButton
      >
      <NButton size="small" @click="attempt(downloadFromLinks)">
        <template #icon><Link /></template>
        Download from links…
      </NButton>
    </ViewHeader>
    <div v-if="downloads.jobs" class="page">
      <div class="stack rows">
        <p v-if="session.downloads.stalled" class="row panel stall" role="status">
          <Hourglass />{{ session.downloads.stalled.message }}
        </p>
        <DownloadRow v-for="row in downloads.jobs" :key="row.key" :row />
        <EmptyState
          v-if="downloads.jobs.length === 0"
          :icon="Download"
          title="Put whole lists on disk"
          text="The service’s links last three days. Download a search, a brand or a folder, and its videos and pictures are yours for good. Or select any ads and press D."
        >
          <NButton type="primary" @click="router.push('/explore')">Explore ads</NButton>
          <NButton @click="router.push('/brands')">Find a brand</NButton>
        </EmptyState>
        <h2 class="faint">In the background</h2>
        <DownloadRow v-for="row in downloads.standing" :key="row.key" :row />
      </div>
    </div>
  </div>
</template>

<style scoped>
.rows {
  max-width: 860px;
  margin: 0 auto;
}

.stall {
  padding: 10px 16px;
  border-color: currentcolor;
  color: var(--warn);
}

h2 {
  margin-top: 14px;
  font-weight: 600;
}
</style>
