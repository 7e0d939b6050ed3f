<script setup lang="ts">
import type { WatchedAd } from '@contract/tables/watch'
import AdPicture from '@renderer/components/browser/AdPicture.vue'

defineProps<{ rows: WatchedAd[]; size: number; flagged?: WatchedAd[] }>()
</script>

<template>
  <span class="strip" aria-hidden="true" :style="{ '--size': `${size}px` }">
    <span v-for="row in rows" :key="row.key" :class="{ ended: row.ended, flagged: flagged?.includes(row) }">
      <AdPicture :media-key="row.adKey" loading="lazy" />
    </span>
  </span>
</template>

<style scoped>
/* Pictures that do not fit wrap out of sight. */
.strip {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  height: var(--size);
  overflow: hidden;
}

.strip > span {
  position: relative;
  width: var(--size);
  height: var(--size);
  overflow: hidden;
  border-radius: 6px;
  background: var(--well);
}

.ended {
  opacity: 0.45;
  filter: grayscale(1);
}

.flagged {
  outline: 2px solid var(--good);
  outline-offset: -2px;
}

.strip img {
  object-fit: cover;
}
</style>
