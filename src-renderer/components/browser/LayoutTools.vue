<script setup lang="ts">
import { LayoutGrid, PanelRight, Rows3 } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import IconButton from '../layout/IconButton.vue'
import { asTable, cardWidth, cardWidths, inspectorOpen } from './layout'

const slider = useTemplateRef('slider')
</script>

<template>
  <div class="row layout-tools">
    <!-- After a drag the keys go back to the ads. -->
    <input
      ref="slider"
      v-model.number="cardWidth"
      type="range"
      v-bind="cardWidths"
      :disabled="asTable"
      title="Card size"
      aria-label="Card size"
      @pointerup="slider?.blur()"
    />
    <IconButton :icon="LayoutGrid" label="Show as a grid" :pressed="!asTable" @click="asTable = false" />
    <IconButton :icon="Rows3" label="Show as a table" :pressed="asTable" @click="asTable = true" />
    <IconButton
      :icon="PanelRight"
      label="Inspector"
      :pressed="inspectorOpen"
      @click="inspectorOpen = !inspectorOpen"
    />
  </div>
</template>

<style scoped>
.layout-tools {
  flex: none;
  gap: 2px;
}

input {
  width: 72px;
  height: 24px;
  margin: 0 8px 0 2px;
  background: linear-gradient(var(--line-strong) 0 0) center / 100% 3px no-repeat;
  appearance: none;
  cursor: pointer;
}

input::-webkit-slider-thumb {
  width: 12px;
  height: 12px;
  border-radius: 50%;
  background: var(--text-soft);
  appearance: none;
}

input:disabled {
  opacity: 0.35;
  cursor: default;
}
</style>
