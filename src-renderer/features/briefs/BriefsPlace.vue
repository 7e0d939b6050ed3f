<script setup lang="ts">
import { ClipboardList } from '@lucide/vue'
import { shallowRef } from 'vue'
import { dragged } from '@renderer/components/browser/drag'
import { attempt } from '@renderer/components/feedback/toasts'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import { addToBrief } from './start'

const dropping = shallowRef(false)

function over(event: DragEvent): void {
  dropping.value = dragged.value !== undefined && dragged.value.origin.place !== 'trash'
  if (dropping.value) event.preventDefault()
}

function drop(): void {
  const keys = dragged.value?.keys
  dropping.value = false
  if (keys) attempt(() => addToBrief(keys))
}
</script>

<template>
  <SidebarLink
    to="/briefs"
    :icon="ClipboardList"
    label="Briefs"
    :dropping
    @dragover="over"
    @dragleave="dropping = false"
    @drop="drop"
  />
</template>
