<script setup lang="ts">
import { computed } from 'vue'

const { brandId, size = 32 } = defineProps<{ brandId: string; size?: number }>()

// The service has no logos, so each brand gets its initial on a colour of its own.
const hue = computed(() =>
  Array.from(brandId).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0),
)
</script>

<template>
  <span class="avatar" aria-hidden="true" :style="{ '--hue': hue, '--size': `${size}px` }">{{
    brandId.charAt(0)
  }}</span>
</template>

<style scoped>
.avatar {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--size);
  height: var(--size);
  border-radius: 25%;
  background: light-dark(oklch(93% 0.05 var(--hue)), oklch(33% 0.07 var(--hue)));
  color: light-dark(oklch(40% 0.12 var(--hue)), oklch(88% 0.09 var(--hue)));
  font-size: calc(var(--size) * 0.45);
  font-weight: 600;
  text-transform: uppercase;
}
</style>
