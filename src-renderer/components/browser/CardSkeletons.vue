<script setup lang="ts">
import { cardWidth } from './layout'
</script>

<template>
  <div
    class="skeletons"
    role="status"
    aria-busy="true"
    aria-label="Loading ads"
    :style="{ '--card-width': `${cardWidth}px` }"
  >
    <div v-for="place in 24" :key="place" />
  </div>
</template>

<style scoped>
.skeletons {
  display: grid;
  flex: 1;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(auto-fill, minmax(var(--card-width), 1fr));
  gap: 14px;
  padding: 16px var(--gutter);
  overflow: hidden;
  /* A cached list arrives before these show. */
  animation: appear 0.2s 0.15s backwards;
}

.skeletons div {
  border-radius: var(--radius);
  background: var(--hover);
  aspect-ratio: 3 / 5;
  opacity: 0.6;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
