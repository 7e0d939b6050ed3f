<script setup lang="ts">
import { FolderX } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, defineAsyncComponent } from 'vue'
import { isCovered, isTyping } from '@renderer/app/shortcuts'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import AdsFolder from './AdsFolder.vue'
import { rename } from './folder-menu'
import { useOnScreen } from './open-folder'
import { useFolders } from './store'

const BrandFolder = defineAsyncComponent(() => import('./BrandFolder.vue'))

const { id } = defineProps<{ id: string }>()

const folders = useFolders()
const folder = computed(() => folders.find(id))
useOnScreen(() => id)
useEventListener('keydown', (event) => {
  const open = folder.value
  if (open && event.key === 'F2' && !event.defaultPrevented && !isTyping(event) && !isCovered())
    attempt(() => rename(open))
})
</script>

<template>
  <AdsFolder v-if="folder?.kind === 'ads'" :folder />
  <BrandFolder v-else-if="folder" :key="id" :folder />
  <EmptyState
    v-else-if="folders.all"
    :icon="FolderX"
    title="This folder has been deleted"
    text="Its ads are still in your library."
  />
</template>
