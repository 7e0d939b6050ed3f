<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { shallowRef } from 'vue'
import { engine } from '@renderer/app/links/engine'
import { dragged } from '@renderer/components/browser/drag'
import { showUndoable } from '@renderer/components/feedback/undo'
import { plural } from '@renderer/components/format'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import { useCounts } from '@renderer/features/library/counts'

const counts = useCounts()
const dropping = shallowRef(false)

function hover(event: DragEvent): void {
  dropping.value = dragged.value?.origin.place === 'library'
  if (dropping.value) event.preventDefault()
}

async function drop(): Promise<void> {
  dropping.value = false
  if (dragged.value)
    showUndoable(`Moved ${plural(await engine('library.trash', dragged.value.keys), 'ad')} to the trash`)
}
</script>

<template>
  <SidebarLink
    class="trash"
    to="/trash"
    :icon="Trash2"
    label="Trash"
    :count="counts?.trash"
    :dropping
    @dragover="hover"
    @dragleave="dropping = false"
    @drop="drop"
  />
</template>

<style scoped>
.trash {
  margin-top: 12px;
}
</style>
