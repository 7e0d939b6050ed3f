<script setup lang="ts">
import { computed } from 'vue'
import type { Aggregates } from '@contract/records/brand'
import { mixesOf, tilesOf } from './aggregates'
import AppChart from './AppChart.vue'

/** The totals and mixes of many ads. It fills its width with as many columns as fit. */
const { aggregates, counted = 'Ads' } = defineProps<{ aggregates: Aggregates; counted?: 'Ads' | 'Posts' }>()

const tiles = computed(() => tilesOf(aggregates, counted))
const mixes = computed(() => mixesOf(aggregates, counted))
</script>

<template>
  <div class="stack">
    <dl class="tiles">
      <div v-for="{ label, figure, detail } in tiles" :key="label" class="panel">
        <dt class="faint">{{ label }}</dt>
        <dd class="figure selectable">{{ figure }}</dd>
        <dd v-if="detail" class="faint">{{ detail }}</dd>
      </div>
    </dl>
    <div v-if="mixes.length > 0" class="mixes">
      <figure v-for="{ title, note, chart } in mixes" :key="title" class="panel stack">
        <figcaption class="row">
          <strong class="grow">{{ title }}</strong>
          <span v-if="note" class="faint truncate" :title="note">{{ note }}</span>
        </figcaption>
        <AppChart :title :chart />
      </figure>
    </div>
  </div>
</template>

<style scoped>
.tiles,
.mixes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(140px, 100%), 1fr));
  gap: 10px;
}

.mixes {
  grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
}

.panel {
  padding: 12px 14px;
}

.figure {
  font-size: 20px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}

strong {
  min-width: max-content;
  font-weight: 600;
}
</style>
