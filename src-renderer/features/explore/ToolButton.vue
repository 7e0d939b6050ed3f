<script setup lang="ts">
import type { Component } from 'vue'

/** A narrow window shows only its icon. `hint` says more than the label does. */
const { pressed = undefined } = defineProps<{
  icon: Component
  label: string
  hint?: string
  pressed?: boolean
}>()
</script>

<template>
  <button
    type="button"
    class="row tool"
    :title="hint ?? label"
    :aria-label="hint ?? label"
    :aria-pressed="pressed"
  >
    <component :is="icon" /><span>{{ label }}</span>
  </button>
</template>

<style scoped>
.tool {
  flex: none;
  gap: 5px;
  height: 26px;
  padding: 0 7px;
  border-radius: 7px;
  color: var(--text-soft);
  font-size: 12px;
}

.tool:hover:enabled {
  background: var(--hover);
}

.tool[aria-pressed='true'] {
  background: var(--accent-wash);
  color: var(--accent-text);
}

.tool:disabled {
  cursor: default;
  opacity: 0.4;
}

.lucide {
  width: 14px;
  height: 14px;
}

@media (width < 1280px) {
  span {
    display: none;
  }
}
</style>
