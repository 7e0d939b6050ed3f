<script setup lang="ts">
import { ArrowDown, ArrowUp, BookmarkCheck } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import type { Sort } from '@contract/search/query'
import { inLibrary, type Card } from '@renderer/engine/library/read'
import { advertiserOf, sourceLabels, titleOf } from '../ad-labels'
import { ifKnown, words } from '../format'
import AdPicture from './AdPicture.vue'
import { brandColumn, figureColumns, headlineColumn, nextSort } from './columns'
import { MarkedText } from './marked-text'
import { useVirtualRows, type ListProps, type ShownRange } from './virtual-rows'

const list = defineProps<ListProps & { sort?: Sort; sortHint?: string }>()
const emit = defineEmits<{ sort: [sort: Sort]; shown: [range: ShownRange] }>()

const rowHeight = 56
const top = 34
const columns = [headlineColumn, brandColumn, ...figureColumns]
const widths = `minmax(280px, 1fr) 130px ${figureColumns.map(({ width }) => `${width}px`).join(' ')}`
const leastWidth = figureColumns.reduce((sum, { width }) => sum + width, 280 + 130)

const { rowCount, rows, ads, steps } = useVirtualRows(
  useTemplateRef('scroller'),
  list,
  () => ({ columns: 1, rowHeight, top }),
  (range) => emit('shown', range),
)
defineExpose({ steps })

function kindOf({ ad }: Card): string {
  return [sourceLabels[ad.source], ifKnown(ad.format, words), ifKnown(ad.status, words)]
    .filter(Boolean)
    .join(' · ')
}
</script>

<template>
  <div ref="scroller" class="scroller" tabindex="-1">
    <div
      role="grid"
      aria-label="Ads"
      aria-multiselectable="true"
      :aria-rowcount="rowCount + 1"
      tabindex="0"
      class="table"
      :style="{ height: `${top + rowCount * rowHeight}px`, minWidth: `${leastWidth}px`, '--widths': widths }"
    >
      <div role="row" aria-rowindex="1" class="line head" :style="{ height: `${top}px` }">
        <div
          v-for="{ by, label } in columns"
          :key="by"
          role="columnheader"
          :aria-sort="sort?.by === by ? (sort.descending ? 'descending' : 'ascending') : undefined"
        >
          <button class="row" :title="sortHint" @click="emit('sort', nextSort(by, sort))">
            {{ label }}
            <component :is="sort.descending ? ArrowDown : ArrowUp" v-if="sort?.by === by" />
          </button>
        </div>
      </div>
      <template v-for="row in rows" :key="row.index">
        <div
          v-for="[key, card, snippet] in row.keys.map(
            (each) => [each, ads.cards.get(each), ads.snippets.get(each)] as const,
          )"
          :key
          role="row"
          class="line ad"
          :aria-rowindex="row.index + 2"
          :aria-selected="selection.selected.value.has(key)"
          :data-ad="key"
          :data-index="row.index"
          draggable="true"
          :style="{ top: `${row.top}px`, height: `${rowHeight}px` }"
        >
          <div role="gridcell" class="row">
            <span class="thumb"><AdPicture :media-key="key" :version="card?.picture?.hash" /></span>
            <div v-if="card" class="grow">
              <p class="truncate title"><MarkedText :text="titleOf(card.ad)" :terms="ads.terms" /></p>
              <p v-if="snippet" class="truncate faint">
                <b v-if="snippet.label">{{ snippet.label }}: </b
                ><MarkedText :text="snippet.text" :terms="ads.terms" />
              </p>
              <p v-else class="truncate faint">{{ kindOf(card) }}</p>
            </div>
            <span class="badges"><slot name="badge" :ad-key="key" /></span>
            <BookmarkCheck v-if="inLibrary(card?.kept)" class="kept" role="img" aria-label="Kept" />
          </div>
          <template v-if="card">
            <div role="gridcell" class="truncate soft">
              <MarkedText :text="advertiserOf(card.ad)" :terms="ads.terms" />
            </div>
            <div
              v-for="{ by, read, format } in figureColumns"
              :key="by"
              role="gridcell"
              class="truncate soft"
            >
              {{ ifKnown(read(card), format) ?? '–' }}
            </div>
          </template>
        </div>
      </template>
    </div>
    <slot name="end" />
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  overflow: auto;
  overflow-anchor: none;
  outline: 0;
  contain: strict;
}

.table {
  position: relative;
  outline: 0;
  font-variant-numeric: tabular-nums;
}

.table:focus-visible:not(:has([aria-selected='true'])) [data-index='0'] {
  outline: 2px dashed var(--accent-text);
  outline-offset: -2px;
}

.line {
  display: grid;
  grid-template-columns: var(--widths);
  align-items: center;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}

.line > * {
  padding: 0 12px 0 0;
}

.line > :first-child {
  padding-left: var(--gutter);
}

.line > :nth-child(n + 3) {
  justify-self: end;
}

.head {
  position: sticky;
  top: 0;
  z-index: 1;
  color: var(--text-faint);
  font-size: 12px;
  white-space: nowrap;
}

.head button {
  gap: 3px;
  height: 28px;
}

.head button:hover,
.head [aria-sort] {
  color: var(--text);
}

.lucide {
  width: 13px;
  height: 13px;
}

.ad {
  position: absolute;
  inset-inline: 0;
}

.ad:hover {
  background: var(--hover);
}

.ad[aria-selected='true'] {
  background: var(--accent-wash);
}

.thumb {
  flex: none;
  width: 40px;
  height: 46px;
  overflow: hidden;
  border-radius: 5px;
  background: var(--well);
}

.title {
  font-weight: 600;
}

.kept {
  color: var(--accent-text);
}

/* Badges place themselves over a card's picture. Here they stand in the line. */
.badges,
.badges > :deep(*) {
  position: static;
  display: flex;
  flex: none;
}
</style>
