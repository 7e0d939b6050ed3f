<script setup lang="ts">
import { Download, FolderOutput, Crosshair, SearchX } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { AdListCall } from '@contract/service/endpoints'
import type { Folder, Mirror } from '@contract/tables/folders'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { useAdList } from '@renderer/app/links/service'
import { router } from '@renderer/app/router'
import ServiceBrowser from '@renderer/components/browser/ServiceBrowser.vue'
import CacheAge from '@renderer/components/feedback/CacheAge.vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import type { FilterState } from '@renderer/components/filters/filter'
import FilterBar from '@renderer/components/filters/FilterBar.vue'
import { trackedFeedSet } from '@renderer/components/filters/sets'
import SortControl from '@renderer/components/filters/SortControl.vue'
import { listParams, readState, toRouteQuery } from '@renderer/components/filters/state'
import IconButton from '@renderer/components/layout/IconButton.vue'
import { downloadAds } from '../downloads/start'
import { exportAds } from '../export/start'
import { startSyncing } from './folder-menu'
import { useFolders } from './store'

const { folder, mirror } = defineProps<{ folder: Folder; mirror?: Mirror }>()

const route = useRoute()
const folders = useFolders()
const state = computed({
  get: () => readState(trackedFeedSet, route.query),
  set: (chosen: FilterState) => void router.replace({ query: { show: 'ads', ...toRouteQuery(chosen) } }),
})

/** The feed is of the brands that the server holds in the folder, so with none it is not worth a request. */
const links = useLive(() => db.serverLinks.where('key').startsWith(`${folder.key} `).toArray())
const tracked = computed(() => links.value?.length)
const call = computed((): AdListCall | undefined =>
  mirror?.serverId && tracked.value
    ? {
        endpoint: 'folders.trackedAds',
        params: { folder_id: mirror.serverId, ...listParams(trackedFeedSet, state.value, Date.now()) },
      }
    : undefined,
)
const list = useAdList(() => call.value, 'brands')
/** A feed that was cached before a brand joined lacks that brand's ads. */
const isOutdated = computed(() => {
  const { at } = list.answer.value ?? {}
  return at !== undefined && links.value?.some(({ addedAt }) => at < addedAt && addedAt <= Date.now())
})
watch(isOutdated, (outdated) => outdated && list.refresh())

const download = (): Promise<void> =>
  downloadAds({ name: folder.name, calls: call.value ? [call.value] : [] })
</script>

<template>
  <template v-if="call">
    <div class="row filters">
      <FilterBar v-model="state" :filters="trackedFeedSet.filters" />
      <span class="grow" />
      <CacheAge
        v-if="list.answer.value"
        :answer="list.answer.value"
        :loading="list.loading.value"
        @refresh="list.refresh"
      />
      <SortControl v-model="state" :sorts="trackedFeedSet.sorts" />
      <IconButton :icon="Download" label="Download this feed" @click="attempt(download)" />
      <IconButton
        :icon="FolderOutput"
        label="Export the ads shown"
        @click="attempt(() => exportAds(list.keys.value, folder.name))"
      />
    </div>
    <ServiceBrowser :list :call>
      <template #empty
        ><EmptyState
          :icon="SearchX"
          title="No ads match"
          text="These brands have no Meta ads that fit the filters."
      /></template>
    </ServiceBrowser>
  </template>
  <EmptyState
    v-else-if="tracked === 0"
    :icon="Crosshair"
    title="No feed yet"
    text="The service makes the feed from the brands that your account tracks in this folder, and it has none so far."
  >
    <NButton
      v-if="!folders.isSynced(folder.key) && folders.status?.canSync"
      @click="attempt(() => startSyncing(folder))"
      >Sync this folder</NButton
    >
  </EmptyState>
</template>

<style scoped>
.filters {
  flex-wrap: wrap;
  gap: 6px;
  padding: 8px var(--gutter);
  border-bottom: 1px solid var(--line);
}
</style>
