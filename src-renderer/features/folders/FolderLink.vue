<script setup lang="ts">
import { Cloud } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Folder } from '@contract/tables/folders'
import { dragged } from '@renderer/components/browser/drag'
import { openMenu } from '@renderer/components/feedback/menu'
import { attempt } from '@renderer/components/feedback/toasts'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import { draggedBrands } from './brand-drag'
import { addTo, moveTo } from './filing'
import { folderMenu, rename } from './folder-menu'
import { useFolders } from './store'
import { folderLook, kinds } from './wording'

const { folder } = defineProps<{ folder: Folder; count?: number }>()

const folders = useFolders()
const look = computed(() =>
  folderLook(folders.standingOf(folder.key), folders.changesOf(folder.key), folders.standstill),
)
const over = shallowRef(false)

/** What is being dragged, if this folder can take it. */
const load = computed((): { items: readonly string[]; folder?: string } | undefined => {
  const ads = dragged.value && { items: dragged.value.keys, folder: dragged.value.origin.folder }
  const offered = folder.kind === 'ads' ? ads : draggedBrands.value
  return offered?.folder === folder.key ? undefined : offered
})

/** Out of another folder of this kind a drag moves, as in a file manager. Alt or Ctrl makes it copy. */
function movesFrom({ altKey, ctrlKey }: DragEvent): string | undefined {
  const from = folders.find(load.value?.folder)
  const copies =
    altKey || ctrlKey || from?.kind !== folder.kind || folders.standingOf(from.key)?.state === 'view-only'
  return copies ? undefined : from.key
}

function dragOver(event: DragEvent): void {
  if (!load.value) return
  event.preventDefault()
  over.value = true
  if (event.dataTransfer) event.dataTransfer.dropEffect = movesFrom(event) ? 'move' : 'copy'
}

function drop(event: DragEvent): void {
  const [items, from] = [load.value?.items, movesFrom(event)]
  over.value = false
  if (!items) return
  event.preventDefault()
  attempt(() => (from ? moveTo(from, folder, items) : addTo(folder, items)))
}
</script>

<template>
  <SidebarLink
    :to="`/folders/${folder.key}`"
    :icon="kinds[folder.kind].icon"
    :label="folder.name"
    :count
    :dropping="over && load !== undefined"
    @contextmenu="openMenu($event, () => folderMenu(folder))"
    @keydown.f2.prevent="attempt(() => rename(folder))"
    @dragenter="dragOver"
    @dragover="dragOver"
    @dragleave="over = false"
    @drop="drop"
  >
    <span
      v-if="folders.status"
      class="row state"
      :class="{ warn: look.tone === 'warn', quiet: look.icon === Cloud }"
      :title="`${look.label}. ${look.text}`"
      :data-state="look.label"
    >
      <component :is="look.icon" />
    </span>
  </SidebarLink>
</template>

<style scoped>
.state {
  color: var(--text-faint);
}

.quiet {
  opacity: 0.55;
}

.warn {
  color: var(--warn);
}

.state .lucide {
  width: 12px;
  height: 12px;
}
</style>
