<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { metricLabels } from '@renderer/components/ad-labels'
import AppChart from '@renderer/components/charts/AppChart.vue'
import type { ChartSpec } from '@renderer/components/charts/spec'
import { moment, plural } from '@renderer/components/format'
import InspectorSection from '@renderer/components/inspector/InspectorSection.vue'
import { rowsOfAd, type Card } from '@renderer/engine/library/read'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import { chartedFigures, curveOf, statusChanges, type ChartedFigure } from './history'

const { card } = defineProps<{ card: Card }>()

const names: Record<ChartedFigure, string> = { reach: 'Reach', spend: 'Spend', dailySpend: 'Daily' }
const shortDay = new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric' })

const stored = useLive(
  (key) => rowsOfAd(db.observations, key),
  () => card.ad.key,
)
const history = computed(() => stored.value?.filter(({ ad }) => ad === card.ad.key) ?? [])
const changes = computed(() => statusChanges(history.value))
const figures = computed(() => chartedFigures.filter((each) => curveOf(history.value, each).length > 0))
const choices = computed(() => Object.fromEntries(figures.value.map((each) => [each, names[each]])))
const chosen = shallowRef<string>('reach')
const figure = computed(() => figures.value.find((each) => each === chosen.value) ?? figures.value[0])

const chart = computed((): ChartSpec | undefined => {
  if (!figure.value) return undefined
  const curve = curveOf(history.value, figure.value)
  const { label, format } = metricLabels[figure.value]
  const labels = curve.map(({ at }) => shortDay.format(at))
  return { kind: 'line', labels, format, series: [{ label, values: curve.map(({ value }) => value) }] }
})
</script>

<template>
  <InspectorSection v-if="chart || changes.length > 0" title="History">
    <template v-if="figure" #actions>
      <SegmentedChoice
        :model-value="String(figure)"
        label="Figure"
        :choices
        @update:model-value="chosen = $event"
      />
    </template>
    <template v-if="chart && figure">
      <AppChart :chart :title="metricLabels[figure].label" :height="130" />
      <p class="faint">
        {{ metricLabels[figure].label }}, drawn straight between {{ plural(history.length, 'sighting') }}.
      </p>
    </template>
    <p v-for="{ at, status } in changes" :key="at" class="faint">Found {{ status }} on {{ moment(at) }}</p>
  </InspectorSection>
</template>
