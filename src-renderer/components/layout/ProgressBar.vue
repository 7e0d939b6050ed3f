<script setup lang="ts">
/** `value` runs from 0 to 1. */
const { tone = 'accent' } = defineProps<{
  value: number
  label: string
  tone?: 'accent' | 'good' | 'warn' | 'bad'
}>()
</script>

<template>
  <span class="track" role="progressbar" :aria-label="label" :aria-valuenow="Math.round(value * 100)">
    <span :style="{ width: `${Math.min(1, value) * 100}%`, background: `var(--${tone})` }" />
  </span>
</template>

<style scoped>
.track {
  display: flex;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}
</style>
