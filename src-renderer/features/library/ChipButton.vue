<script setup lang="ts">
import type { Component } from 'vue'

const { pressed = undefined } = defineProps<{ icon: Component; label: string; pressed?: boolean }>()
</script>

<template>
  <button type="button" class="row faint" :aria-pressed="pressed"><component :is="icon" />{{ label }}</button>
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

.lucide {
  width: 13px;
  height: 13px;
}
</style>
