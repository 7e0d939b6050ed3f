<script setup lang="ts">
import { Ellipsis, FolderSearch } from '@lucide/vue'
import { computed } from 'vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { openMenu } from '@renderer/components/feedback/menu'
import IconButton from '@renderer/components/layout/IconButton.vue'
import LibraryBrowser from './LibraryBrowser.vue'
import { smartFolderMenu, useSmartFolders } from './smart-folders'

const { id } = defineProps<{ id: string }>()

const folders = useSmartFolders()
const folder = computed(() => folders.value.find((each) => each.id === id))
</script>

<template>
  <LibraryBrowser v-if="folder" :title="folder.name" :smart-folder="folder">
    <template #tools>
      <IconButton
        :icon="Ellipsis"
        label="Smart folder actions"
        @click="openMenu($event, smartFolderMenu(folder))"
      />
    </template>
  </LibraryBrowser>
  <EmptyState
    v-else
    :icon="FolderSearch"
    title="This smart folder is gone"
    text="Its ads are still in your library."
  />
</template>
