<script setup lang="ts">
import { FolderSearch } from '@lucide/vue'
import { openMenu } from '@renderer/components/feedback/menu'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import SidebarSection from '@renderer/components/layout/SidebarSection.vue'
import { useCounts } from './counts'
import { smartFolderMenu, smartFolderPath, useSmartFolders } from './smart-folders'

const folders = useSmartFolders()
const counts = useCounts()
</script>

<template>
  <SidebarSection v-if="folders.length > 0" title="Smart folders">
    <SidebarLink
      v-for="(folder, n) in folders"
      :key="folder.id"
      :to="smartFolderPath(folder.id)"
      :icon="FolderSearch"
      :label="folder.name"
      :count="counts?.smartFolders[n]"
      @contextmenu="openMenu($event, smartFolderMenu(folder))"
    />
  </SidebarSection>
</template>
