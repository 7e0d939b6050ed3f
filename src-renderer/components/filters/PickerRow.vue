<script setup lang="ts">
import { Check } from '@lucide/vue'
import { wholeNumber } from '../format'

const { checked = undefined } = defineProps<{
  label: string
  checked?: boolean
  note?: string
  count?: number
}>()
</script>

<template>
  <button type="button" class="row picker-row" :aria-pressed="checked" data-stop>
    <slot />
    <span class="truncate" :title="label">{{ label }}</span>
    <span class="grow truncate faint">{{ note }}</span>
    <span v-if="count !== undefined" class="faint">{{ wholeNumber(count) }}</span>
    <Check v-if="checked && !$slots.default" class="tick" />
  </button>
</template>

<style scoped>
.picker-row {
  flex: none;
  width: 100%;
  height: 30px;
  padding: 0 8px;
  border-radius: 6px;
  outline-offset: -2px;
}

.picker-row:hover {
  background: var(--hover);
}

.tick {
  color: var(--accent-text);
}
</style>
