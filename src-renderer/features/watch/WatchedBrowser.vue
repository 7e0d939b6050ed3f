<script setup lang="ts">
import { computed } from 'vue'
import type { WatchedAd } from '@contract/tables/watch'
import AdBrowser from '@renderer/components/browser/AdBrowser.vue'
import { badgesOf, looks, type Badge, type Mark } from './looks'
import { useRecalled } from './records'

const { rows, marksOf } = defineProps<{
  rows: WatchedAd[]
  listId: string
  marksOf: (row: WatchedAd) => Mark[]
}>()

// Reversed, so that an ad in several subjects has the badges of its first.
const byAd = computed(() => new Map(rows.toReversed().map((row) => [row.adKey, row])))
const keys = computed(() => [...new Set(rows.map(({ adKey }) => adKey))])
useRecalled(() => keys.value)

function badges(adKey: string): Badge[] {
  const row = byAd.value.get(adKey)
  return row ? badgesOf(row, marksOf(row)) : []
}
</script>

<template>
  <AdBrowser :keys :list-id :origin="{ place: 'service' }">
    <template #badge="{ adKey }">
      <span class="badges">
        <span
          v-for="{ mark, text, reason } in badges(adKey)"
          :key="text"
          class="row"
          :title="reason"
          :style="{ color: looks[mark].colour }"
        >
          <component :is="looks[mark].icon" />{{ text }}
        </span>
      </span>
    </template>
    <template #empty><slot /></template>
  </AdBrowser>
</template>

<style scoped>
.badges {
  position: absolute;
  top: 8px;
  left: 8px;
  display: grid;
  justify-items: start;
  gap: 4px;
}

.row {
  gap: 4px;
  height: 22px;
  padding: 0 7px;
  border-radius: 6px;
  background: var(--raised);
  box-shadow: 0 1px 3px rgb(0 0 0 / 24%);
  font-size: 11px;
  font-weight: 600;
  white-space: nowrap;
}

.lucide {
  width: 13px;
  height: 13px;
}
</style>
