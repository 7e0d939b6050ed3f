<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string; text?: string }>()
</script>

<template>
  <div class="empty">
    <span class="badge"><component :is="icon" /></span>
    <h2>{{ title }}</h2>
    <p v-if="text" class="soft selectable">{{ text }}</p>
    <div v-if="$slots.default" class="row actions"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  flex: 1;
  gap: 6px;
  place-content: center;
  justify-items: center;
  padding: 32px 24px 56px;
  text-align: center;
}

.badge {
  display: grid;
  place-items: center;
  width: 52px;
  height: 52px;
  margin-bottom: 10px;
  border-radius: 14px;
  background: var(--accent-wash);
  color: var(--accent-text);
}

.badge .lucide {
  width: 24px;
  height: 24px;
}

h2 {
  font-size: 16px;
  font-weight: 600;
}

p {
  max-width: 400px;
}

.actions {
  flex-wrap: wrap;
  justify-content: center;
  margin-top: 12px;
}
</style>
