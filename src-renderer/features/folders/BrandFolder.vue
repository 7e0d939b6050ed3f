<script setup lang="ts">
import { Check, Plus, Radar, RefreshCw } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, defineAsyncComponent } from 'vue'
import { useRoute } from 'vue-router'
import type { Folder } from '@contract/tables/folders'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import LayoutTools from '@renderer/components/browser/LayoutTools.vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import { folderWatchKey } from '@renderer/engine/watch/subjects'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import { watchFolder } from '../watch/start'
import { readBrandRows } from './brand-rows'
import BrandTable from './BrandTable.vue'
import { pasteInto } from './folder-menu'
import FolderNotice from './FolderNotice.vue'
import FolderTools from './FolderTools.vue'
import { useFolders } from './store'
import { countOf, kinds } from './wording'

const TrackedFeed = defineAsyncComponent(() => import('./TrackedFeed.vue'))

const { folder } = defineProps<{ folder: Folder }>()

const route = useRoute()
const folders = useFolders()
const rows = useLive(() => readBrandRows(folder))
const mirror = useLive(() => db.mirrors.get(folder.key))
const watched = useLive(() => db.watches.get(folderWatchKey(folder.key)))
const showsAds = computed(() => folder.kind === 'spectre' && route.query.show === 'ads')
const add = (): void => attempt(() => pasteInto(folder))
const watch = (): Promise<unknown> => (watched.value ? router.push('/watch') : watchFolder(folder))
</script>

<template>
  <div class="view">
    <ViewHeader :title="folder.name" :detail="rows && countOf(folder.kind, rows.length)">
      <SegmentedChoice
        v-if="folder.kind === 'spectre'"
        class="tabs"
        :model-value="showsAds ? 'ads' : 'brands'"
        label="Brands or ads"
        :choices="{ brands: 'Brands', ads: 'Ads' }"
        @update:model-value="router.push({ query: { show: $event } })"
      />
      <FolderTools :folder />
      <IconButton
        v-if="!showsAds && folders.isSynced(folder.key)"
        :icon="RefreshCw"
        label="Refresh the figures (1 request for 100 brands)"
        @click="attempt(() => engine('sync.lookAgain', folder.key))"
      />
      <NButton v-if="rows?.length" size="small" @click="attempt(watch)">
        <template #icon><component :is="watched ? Check : Radar" /></template>
        {{ watched ? 'Watching' : 'Watch' }}
      </NButton>
      <LayoutTools v-if="showsAds" />
      <NButton v-else size="small" @click="add">
        <template #icon><Plus /></template>
        Add brands
      </NButton>
    </ViewHeader>
    <FolderNotice :folder />
    <TrackedFeed v-if="showsAds && rows" :folder :mirror />
    <BrandTable v-else-if="rows?.length" :folder :rows />
    <EmptyState
      v-else-if="rows"
      :icon="kinds[folder.kind].icon"
      title="No brands here yet"
      :text="
        folder.kind === 'spectre'
          ? 'Track brands to get one feed of their newest ads.'
          : 'Save brands here to come back to them.'
      "
    >
      <NButton type="primary" @click="add">Add brands</NButton>
    </EmptyState>
  </div>
</template>

<style scoped>
.tabs {
  margin-right: auto;
}
</style>
