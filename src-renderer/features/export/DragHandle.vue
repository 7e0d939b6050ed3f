<script setup lang="ts">
import { GripVertical } from '@lucide/vue'
import { computed } from 'vue'
import type { Card } from '@renderer/engine/library/read'
import { dragFiles, dragKey } from './drag-out'

const { card } = defineProps<{ card: Card }>()
const file = computed(() => card.video ?? card.picture)
</script>

<template>
  <div v-if="file" class="row handle" draggable="true" @dragstart="dragFiles($event, [card.ad.key])">
    <GripVertical />
    <span class="grow">
      Drag the {{ file.role }} to another app
      <span class="faint hint">Or hold {{ dragKey }} and drag any cards</span>
    </span>
  </div>
</template>

<style scoped>
.handle {
  margin: 4px 16px 12px;
  padding: 6px 10px 6px 6px;
  border: 1px dashed var(--line-strong);
  border-radius: 8px;
  color: var(--text-soft);
  cursor: grab;
}

.handle:hover {
  background: var(--hover);
}

.hint {
  display: block;
}
</style>
