<script setup lang="ts">
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'
import { useRebuilding } from './rebuilding'

const { progress } = useRebuilding()
</script>

<template>
  <div
    v-if="progress !== undefined"
    class="row faint rebuilding"
    title="Nothing is lost. You can browse meanwhile, and edit when it ends."
  >
    Reading your library folder
    <ProgressBar class="bar" :value="progress" label="Reading your library folder" />
    {{ Math.floor(progress * 100) }}%
  </div>
</template>

<style scoped>
.rebuilding {
  padding: 0 7px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.rebuilding .bar {
  width: 80px;
}
</style>
