<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon?: Component; tone?: 'good' | 'warn' | 'bad' }>()
</script>

<template>
  <button class="row status-item">
    <component :is="icon" v-if="icon" :style="{ color: tone && `var(--${tone})` }" />
    <span class="row truncate"><slot /></span>
  </button>
</template>

<style scoped>
.status-item {
  gap: 6px;
  height: 22px;
  padding: 0 7px;
  border-radius: 6px;
  color: var(--text-faint);
  font-size: 12px;
  font-variant-numeric: tabular-nums;
}

.status-item:hover {
  background: var(--hover);
  color: var(--text);
}

.status-item .lucide {
  width: 13px;
  height: 13px;
}
</style>
