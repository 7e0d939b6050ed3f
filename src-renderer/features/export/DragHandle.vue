<script setup lang="ts">
import { GripVertical } from '@lucide/vue'
import type { Card } from '@renderer/engine/library/read'
import { dragFiles, dragKey } from './drag-out'

defineProps<{ card: Card }>()
</script>

<template>
  <div
    v-if="card.video ?? card.picture"
    class="row handle"
    draggable="true"
    :title="`Or hold ${dragKey} and drag any cards`"
    @dragstart="dragFiles($event, [card.ad.key])"
  >
    <GripVertical />
    <span class="grow truncate">Drag the file to another app</span>
  </div>
</template>

<style scoped>
.handle {
  gap: 4px;
  margin: -4px 16px 12px;
  padding: 3px 6px;
  font-size: 12px;
  border: 1px dashed var(--line-strong);
  border-radius: 8px;
  color: var(--text-soft);
  cursor: grab;
}

.handle:hover {
  background: var(--hover);
}
</style>
