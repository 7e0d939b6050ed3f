<script setup lang="ts">
import type { Component } from 'vue'

const { pressed = undefined } = defineProps<{
  icon: Component
  label: string
  pressed?: boolean
  /** In a narrow window it is only its icon, so that the bar stays on one line. */
  shrinks?: boolean
}>()
</script>

<template>
  <button type="button" class="row faint" :aria-label="label" :title="label" :aria-pressed="pressed">
    <component :is="icon" /><span :class="{ shrinks }">{{ label }}</span>
  </button>
</template>

<style scoped>
button {
  flex: none;
  gap: 5px;
  height: 26px;
  padding: 0 7px;
  border-radius: 7px;
}

button:hover {
  background: var(--hover);
  color: var(--text);
}

button[aria-pressed='true'] {
  background: var(--accent-wash);
  color: var(--accent-text);
}

@media (width < 1180px) {
  .shrinks {
    display: none;
  }
}

.lucide {
  width: 13px;
  height: 13px;
}
</style>
