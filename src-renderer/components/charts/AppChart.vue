<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import { colours } from '@renderer/app/theme'
import { compactNumber } from '../format'
import type { draw } from './draw'
import type { ChartSpec } from './spec'

/** A chart in the theme's colours. chart.js loads when the first one is shown. */
const { chart, title, height } = defineProps<{ chart: ChartSpec; title: string; height?: number }>()

const canvas = useTemplateRef('canvas')
const spec = computed(() => ({ format: compactNumber, stacked: false, ...chart }))
const shownHeight = computed(() => height ?? (chart.kind === 'rows' ? chart.labels.length * 22 + 28 : 160))

/** The figures in words, for those who cannot see the canvas. */
const description = computed(() => {
  const { labels, series, format } = spec.value
  const figures = series.flatMap(({ label, values }) =>
    values.flatMap((value, at) =>
      value === undefined
        ? []
        : [`${series.length > 1 ? `${label} ` : ''}${labels[at] ?? ''} ${format(value)}`],
    ),
  )
  return `${title}: ${figures.join(', ')}`
})

const drawing = shallowRef<typeof draw>()
void import('./draw').then((loaded) => (drawing.value = loaded.draw))

watchPostEffect((onCleanup) => {
  const drawn = canvas.value && drawing.value?.(canvas.value, spec.value, colours.value)
  onCleanup(() => drawn?.destroy())
})
</script>

<template>
  <div class="chart" :style="{ height: `${shownHeight}px` }">
    <canvas ref="canvas" role="img" :aria-label="description" />
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  min-width: 0;
}
</style>
