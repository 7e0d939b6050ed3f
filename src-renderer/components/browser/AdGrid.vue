<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import type { AdKey } from '@contract/records/ad'
import AdCard from './AdCard.vue'
import { useVisibleCards } from './cards'
import { useScrollMemory } from './scroll-memory'
import type { Selection } from './selection'

const { keys, listId, selection, cardWidth } = defineProps<{
  keys: readonly AdKey[]
  listId: string
  selection: Selection
  /** The least that a card may be. */
  cardWidth: number
}>()
const emit = defineEmits<{ keep: [key: AdKey]; shown: [range: { start: number; end: number }] }>()

const gap = 14
const textHeight = 96

const scroller = useTemplateRef('scroller')
const { width, height } = useElementSize(scroller)
// Two at least: one column of a large library would be taller than the browser can lay out.
const columns = computed(() => Math.max(2, Math.floor((width.value + gap) / (cardWidth + gap))))
const pictureHeight = computed(() =>
  Math.round((Math.max(cardWidth / 2, (width.value + gap) / columns.value - gap) * 5) / 4),
)
const rowHeight = computed(() => pictureHeight.value + textHeight + gap)

const virtualizer = useVirtualizer(
  computed(() => ({
    count: Math.ceil(keys.length / columns.value),
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight.value,
    paddingStart: 16,
    scrollPaddingStart: 16,
    overscan: 1,
  })),
)
const rows = computed(() => virtualizer.value.getVirtualItems())
const start = computed(() => (rows.value[0]?.index ?? 0) * columns.value)
const end = computed(() => Math.min(keys.length, start.value + rows.value.length * columns.value))
const cards = useVisibleCards(() => keys.slice(start.value, end.value))

function revealFocus(): void {
  if (selection.index.value >= 0)
    virtualizer.value.scrollToIndex(Math.floor(selection.index.value / columns.value))
}

watch(rowHeight, () => virtualizer.value.measure())
watch([selection.focused, columns], revealFocus, { flush: 'post' })
watch([start, end, () => keys], () => emit('shown', { start: start.value, end: end.value }), {
  immediate: true,
})
useScrollMemory(scroller, () => listId)

defineExpose({
  steps: () => ({
    row: columns.value,
    screen: columns.value * Math.max(1, Math.floor(height.value / rowHeight.value)),
  }),
})
</script>

<template>
  <div ref="scroller" class="scroller" tabindex="-1">
    <div
      role="grid"
      aria-label="Ads"
      aria-multiselectable="true"
      :aria-rowcount="Math.ceil(keys.length / columns)"
      tabindex="0"
      class="rows"
      :style="{ height: `${virtualizer.getTotalSize()}px`, '--picture-height': `${pictureHeight}px` }"
    >
      <div
        v-for="row in rows"
        :key="row.index"
        role="row"
        :aria-rowindex="row.index + 1"
        class="cards"
        :style="{
          top: `${row.start}px`,
          height: `${rowHeight - gap}px`,
          gap: `${gap}px`,
          gridTemplateColumns: `repeat(${columns}, 1fr)`,
        }"
      >
        <AdCard
          v-for="(key, column) in keys.slice(row.index * columns, (row.index + 1) * columns)"
          :key
          :data-index="row.index * columns + column"
          :ad-key="key"
          :card="cards.get(key)"
          :selected="selection.selected.value.has(key)"
          @keep="emit('keep', key)"
        >
          <template #badge><slot name="badge" :ad-key="key" /></template>
        </AdCard>
      </div>
    </div>
    <slot name="end" />
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  padding: 0 10px 0 var(--gutter);
  overflow: hidden auto;
  outline: 0;
  scrollbar-gutter: stable;
  contain: strict;
}

.rows {
  position: relative;
  outline: 0;
}

/* With nothing selected, the first card shows that the grid has the focus. */
.rows:focus-visible:not(:has(.selected)) [data-index='0'] {
  outline: 2px dashed var(--accent-text);
}

.cards {
  position: absolute;
  inset-inline: 0;
  display: grid;
}
</style>
