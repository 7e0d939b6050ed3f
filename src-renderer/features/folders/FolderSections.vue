<script setup lang="ts">
import { FolderPlus, LayoutDashboard, Plus } from '@lucide/vue'
import { folderKinds } from '@contract/records/collections'
import { openMenu, type MenuItem } from '@renderer/components/feedback/menu'
import { attempt } from '@renderer/components/feedback/toasts'
import IconButton from '@renderer/components/layout/IconButton.vue'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import SidebarSection from '@renderer/components/layout/SidebarSection.vue'
import { useFolderCounts } from './counts'
import { addBoard, newFolder } from './folder-menu'
import FolderLink from './FolderLink.vue'
import { useFolders } from './store'
import { kinds } from './wording'

const folders = useFolders()
const countIn = useFolderCounts()

const additions: MenuItem[] = [
  ...folderKinds.map((kind) => ({
    label: `New ${kinds[kind].folder}…`,
    icon: kinds[kind].icon,
    run: () => newFolder(kind),
  })),
  { label: 'Add a board…', icon: LayoutDashboard, group: 1, run: addBoard },
]
</script>

<template>
  <template v-for="kind in folderKinds" :key="kind">
    <SidebarSection v-if="kind === 'ads' || folders.ofKind(kind).length > 0" :title="kinds[kind].heading">
      <template #actions>
        <IconButton
          v-if="kind === 'ads'"
          :icon="Plus"
          label="New folder or board"
          @click="openMenu($event, additions)"
        />
        <IconButton
          v-else
          :icon="Plus"
          :label="`New ${kinds[kind].folder}`"
          @click="attempt(() => newFolder(kind))"
        />
      </template>
      <FolderLink v-for="folder in folders.ofKind(kind)" :key="folder.key" :folder :count="countIn(folder)" />
      <button
        v-if="folders.all && folders.ofKind(kind).length === 0"
        class="row faint first"
        @click="attempt(() => newFolder(kind))"
      >
        <FolderPlus />New folder
      </button>
    </SidebarSection>
  </template>
  <SidebarSection v-if="folders.boards?.length" title="Boards">
    <template #actions><IconButton :icon="Plus" label="Add a board" @click="attempt(addBoard)" /></template>
    <SidebarLink
      v-for="board in folders.boards"
      :key="board.key"
      :to="`/boards/${board.key}`"
      :icon="LayoutDashboard"
      :label="board.name"
    />
  </SidebarSection>
</template>

<style scoped>
.first {
  width: 100%;
  height: 30px;
  padding: 0 8px;
  border-radius: 7px;
  font-size: 13px;
}

.first:hover {
  background: var(--hover);
}
</style>
