<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { AdKey } from '@contract/records/ad'
import AdCard from './AdCard.vue'
import { cardWidth } from './layout'
import { useVirtualRows, type ListProps, type RowShape, type ShownRange } from './virtual-rows'

const list = defineProps<ListProps>()
const emit = defineEmits<{ keep: [key: AdKey]; shown: [range: ShownRange] }>()

const gap = 14
const textHeight = 96
const snippetHeight = 34
/** The most that Chromium lays out, in device pixels. */
const tallest = 33_000_000

/** Cards are at least the chosen width, unless the list would then be too tall to scroll to its end. */
function shapeAt(
  width: number,
  columns = Math.floor((width + gap) / (cardWidth.value + gap)) || 1,
): RowShape & { picture: number } {
  const picture = Math.round((((width + gap) / columns - gap) * 5) / 4)
  const rowHeight = picture + textHeight + (list.terms.length > 0 ? snippetHeight : 0) + gap
  const fits = (list.keys.length / columns) * rowHeight * devicePixelRatio < tallest
  return fits ? { columns, rowHeight, picture, top: 16 } : shapeAt(width, columns + 1)
}

const { shape, rowCount, rows, ads, steps } = useVirtualRows(
  useTemplateRef('scroller'),
  list,
  shapeAt,
  (range) => emit('shown', range),
)
defineExpose({ steps })
</script>

<template>
  <div ref="scroller" class="scroller" tabindex="-1">
    <div
      role="grid"
      aria-label="Ads"
      aria-multiselectable="true"
      :aria-rowcount="rowCount"
      tabindex="0"
      class="rows"
      :style="{
        height: `${shape.top + rowCount * shape.rowHeight}px`,
        '--picture-height': `${shape.picture}px`,
      }"
    >
      <div
        v-for="row in rows"
        :key="row.index"
        role="row"
        :aria-rowindex="row.index + 1"
        class="cards"
        :style="{
          top: `${row.top}px`,
          height: `${shape.rowHeight - gap}px`,
          gap: `${gap}px`,
          gridTemplateColumns: `repeat(${shape.columns}, 1fr)`,
        }"
      >
        <AdCard
          v-for="(key, column) in row.keys"
          :key="column"
          :data-index="row.index * shape.columns + column"
          :ad-key="key"
          :card="ads.cards.get(key)"
          :selected="selection.selected.value.has(key)"
          :terms="ads.terms"
          :snippet="ads.snippets.get(key)"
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
  overflow-anchor: none;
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
  grid-template-rows: 100%;
  contain: size layout;
}
</style>
