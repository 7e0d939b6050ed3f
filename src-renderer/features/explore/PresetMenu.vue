<script setup lang="ts">
import { Zap } from '@lucide/vue'
import { shallowRef } from 'vue'
import PickerChip from '@renderer/components/filters/PickerChip.vue'
import { presets, withPreset, type Preset } from './presets'
import type { Search } from './search'

const search = defineModel<Search>({ required: true })
const open = shallowRef(false)

function choose(preset: Preset): void {
  open.value = false
  search.value = withPreset(search.value, preset)
}
</script>

<template>
  <PickerChip v-model:open="open" label="Presets" :icon="Zap">
    <button
      v-for="preset in presets[search.platform]"
      :key="preset.name"
      class="preset"
      data-stop
      @click="choose(preset)"
    >
      {{ preset.name }}
      <span class="faint">{{ preset.note }}</span>
    </button>
  </PickerChip>
</template>

<style scoped>
.preset {
  display: grid;
  padding: 6px 8px;
  border-radius: 6px;
  outline-offset: -2px;
}

.preset:hover {
  background: var(--hover);
}
</style>
