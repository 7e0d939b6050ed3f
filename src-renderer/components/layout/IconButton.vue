<script setup lang="ts">
import type { Component } from 'vue'

const { pressed = undefined } = defineProps<{ icon: Component; label: string; pressed?: boolean }>()
</script>

<template>
  <button type="button" class="icon-button" :title="label" :aria-label="label" :aria-pressed="pressed">
    <component :is="icon" />
  </button>
</template>

<style scoped>
.icon-button {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 28px;
  height: 28px;
  border-radius: 7px;
  color: var(--text-soft);
}

.icon-button:hover:enabled {
  background: var(--hover);
  color: var(--text);
}

.icon-button[aria-pressed='true'] {
  background: var(--accent-wash);
  color: var(--accent-text);
}

.icon-button:disabled {
  cursor: default;
  opacity: 0.4;
}
</style>
