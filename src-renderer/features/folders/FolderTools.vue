<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import type { Folder } from '@contract/tables/folders'
import { openMenu } from '@renderer/components/feedback/menu'
import { attempt } from '@renderer/components/feedback/toasts'
import IconButton from '@renderer/components/layout/IconButton.vue'
import StatusItem from '@renderer/components/layout/StatusItem.vue'
import { folderMenu, openSyncPanel } from './folder-menu'
import { useFolders } from './store'
import { folderLook } from './wording'

const { folder } = defineProps<{ folder: Folder }>()

const folders = useFolders()
const look = computed(() =>
  folderLook(folders.standingOf(folder.key), folders.changesOf(folder.key), folders.standstill),
)

function showMenu(event: MouseEvent): void {
  openMenu(event, () => folderMenu(folder))
}
</script>

<template>
  <StatusItem
    v-if="folders.status"
    class="state"
    :icon="look.icon"
    :tone="look.tone"
    :title="look.text"
    @click="folders.isSynced(folder.key) ? attempt(openSyncPanel) : showMenu($event)"
  >
    {{ look.label }}
  </StatusItem>
  <IconButton :icon="Ellipsis" label="Folder actions" @click="showMenu" />
</template>

<style scoped>
.state {
  flex: none;
}
</style>
