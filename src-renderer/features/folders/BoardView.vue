<script setup lang="ts">
import { Download, Ellipsis, Globe, LayoutDashboard, RefreshCw, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { openMenu, type MenuItem } from '@renderer/components/feedback/menu'
import { showUndoable } from '@renderer/components/feedback/undo'
import { plural } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import { downloadAds } from '../downloads/start'
import BoardSection from './BoardSection.vue'
import { handOverMenu } from './folder-menu'
import { useOnScreen } from './open-folder'
import { useFolders } from './store'

const { id } = defineProps<{ id: string }>()

const folders = useFolders()
const board = computed(() => folders.boards?.find(({ key }) => key === id))
const mirrors = useLive(() => db.mirrors.toArray())
const sections = computed(() =>
  (board.value?.sections ?? []).map((section) => {
    const mirror = mirrors.value?.find(
      (each) =>
        each.account === board.value?.account && each.kind === section.kind && each.serverId === section.id,
    )
    return { ...section, folder: folders.find(mirror?.key) }
  }),
)
useOnScreen(() => id)

async function forget(): Promise<void> {
  await engine('boards.forget', id)
  await router.push('/library')
  showUndoable('Removed the board from Swipekeep. Its folders stay.')
}

function menu(): MenuItem[] {
  const name = board.value?.name ?? ''
  const keys = sections.value.flatMap(({ folder }) => folder?.key ?? [])
  return [
    {
      label: 'Download ads…',
      icon: Download,
      group: 1,
      disabled: keys.length === 0,
      run: () => downloadAds({ name, folders: keys }),
    },
    ...handOverMenu(name, keys),
    { label: 'Sync now', icon: RefreshCw, group: 2, run: () => engine('sync.now', id) },
    { label: 'Remove from Swipekeep', icon: Trash2, group: 3, run: forget },
  ]
}
</script>

<template>
  <div v-if="board" class="view">
    <ViewHeader
      :title="board.name"
      :detail="board.gone ? 'No longer on the server' : plural(sections.length, 'section')"
    >
      <IconButton :icon="Ellipsis" label="Board actions" @click="openMenu($event, menu)" />
    </ViewHeader>
    <div v-if="sections.length > 0" class="page stack sections">
      <template v-for="section in sections" :key="`${section.kind} ${section.id}`">
        <BoardSection v-if="section.folder" :folder="section.folder" />
        <section v-else-if="!section.kind" class="row panel" :aria-label="section.name">
          <Globe class="soft" />
          <h2 class="truncate">{{ section.name }}</h2>
          <span v-if="section.itemCount !== undefined" class="faint">{{
            plural(section.itemCount, 'landing page')
          }}</span>
          <span class="grow" />
          <span class="faint">Available in the web app only</span>
        </section>
      </template>
    </div>
    <EmptyState
      v-else
      :icon="LayoutDashboard"
      title="This board is empty"
      text="Link folders to it in the web app, and they appear here."
    />
  </div>
  <EmptyState v-else-if="folders.boards" :icon="LayoutDashboard" title="This board has been removed" />
</template>

<style scoped>
.sections {
  gap: 14px;
}
</style>
