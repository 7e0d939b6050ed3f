<script setup lang="ts">
import { CloudDownload, FolderOpen } from '@lucide/vue'
import { NButton } from 'naive-ui'
import type { Folder } from '@contract/tables/folders'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import LibraryBrowser from '../library/LibraryBrowser.vue'
import { pasteInto } from './folder-menu'
import FolderNotice from './FolderNotice.vue'
import FolderTools from './FolderTools.vue'
import ItemState from './ItemState.vue'
import { useFolders } from './store'

defineProps<{ folder: Folder }>()

const folders = useFolders()
</script>

<template>
  <LibraryBrowser :title="folder.name" :folder="folder.key">
    <template #tools><FolderTools :folder /></template>
    <template #notice><FolderNotice :folder /></template>
    <template #badge="{ adKey }"
      ><ItemState v-if="folders.isSynced(folder.key)" :folder :item="adKey" on-card
    /></template>
    <template #empty>
      <EmptyState
        v-if="folders.standingOf(folder.key)?.state === 'reading'"
        :icon="CloudDownload"
        title="Fetching this folder"
        :text="
          folders.standstill
            ? `Its ads arrive when ${folders.standstill}.`
            : 'Its ads appear as they arrive from your account.'
        "
      />
      <EmptyState
        v-else
        :icon="FolderOpen"
        title="This folder is empty"
        text="Select ads anywhere and press F, or drag them onto the folder in the sidebar."
      >
        <NButton @click="attempt(() => pasteInto(folder))">Add ads by link</NButton>
      </EmptyState>
    </template>
  </LibraryBrowser>
</template>
