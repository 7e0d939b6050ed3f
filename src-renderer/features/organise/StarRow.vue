<script setup lang="ts">
import { Star } from '@lucide/vue'
import { shallowRef } from 'vue'
import { plural } from '@renderer/components/format'

const { stars = 0 } = defineProps<{ stars?: number }>()
const emit = defineEmits<{ rate: [stars: number] }>()

const hovered = shallowRef<number>()

function choose(count: number): void {
  hovered.value = undefined
  emit('rate', count === stars ? 0 : count)
}
</script>

<template>
  <div class="row stars" role="group" aria-label="Rating" @pointerleave="hovered = undefined">
    <button
      v-for="count in 5"
      :key="count"
      type="button"
      :class="{ lit: count <= (hovered ?? stars) }"
      :title="count === stars ? 'Clear the rating (0)' : `${plural(count, 'star')} (${count})`"
      :aria-label="plural(count, 'star')"
      :aria-pressed="count === stars"
      @pointerenter="hovered = count"
      @click="choose(count)"
    >
      <Star />
    </button>
  </div>
</template>

<style scoped>
.stars {
  gap: 0;
}

button {
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: 6px;
  color: var(--text-faint);
}

.lit .lucide {
  color: light-dark(#d98e04, var(--warn));
  fill: currentcolor;
}
</style>
