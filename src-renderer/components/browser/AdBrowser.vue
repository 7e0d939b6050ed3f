<script setup lang="ts">
import { X } from '@lucide/vue'
import { until } from '@vueuse/core'
import { computed, defineAsyncComponent, shallowRef, useTemplateRef, watch } from 'vue'
import type { AdKey } from '@contract/records/ad'
import type { Sort } from '@contract/search/query'
import type { Term } from '@contract/search/text'
import type { Origin, Target } from '@renderer/app/feature'
import { isMac } from '@renderer/app/shortcuts'
import { openMenu } from '../feedback/menu'
import { attempt } from '../feedback/toasts'
import { wholeNumber } from '../format'
import AdInspector from '../inspector/AdInspector.vue'
import IconButton from '../layout/IconButton.vue'
import { seek } from '../player/playback'
import ActionButtons from './ActionButtons.vue'
import { menuFor } from './ad-actions'
import AdGrid from './AdGrid.vue'
import { useBrowserKeys } from './browser-keys'
import { useCard } from './cards'
import { startDrag } from './drag'
import { keepAds } from './keep'
import { asTable, inspectorOpen } from './layout'
import { useOwnOrder } from './own-order'
import { useSelection } from './selection'
import { spokenAt } from './snippets'
import type { ShownRange } from './virtual-rows'

const AdTable = defineAsyncComponent(() => import('./AdTable.vue'))
const AdViewer = defineAsyncComponent(() => import('../viewer/AdViewer.vue'))

/** Every list of ads: the grid or table with its selection, keys, menus, inspector and viewer. */
const {
  keys: given,
  listId,
  origin,
  terms = [],
  sort,
} = defineProps<{
  keys: readonly AdKey[]
  /** Names the list. A new one starts with nothing selected, and a known one where the user left it. */
  listId: string
  origin: Origin
  /** The search that found the ads, to show where it matched. */
  terms?: Term[]
  /** The order of the keys, if the parent answers `sort`. Otherwise the table sorts the keys that it has. */
  sort?: Sort
}>()
const emit = defineEmits<{ shown: [range: ShownRange]; sort: [sort: Sort] }>()
defineSlots<{
  /** In place of the grid while there are no keys: the loading, empty or failed state. */
  empty: () => unknown
  /** After the last row. */
  end: () => unknown
  /** Over a card's picture. */
  badge: (props: { adKey: AdKey }) => unknown
}>()

const grid = useTemplateRef<Pick<InstanceType<typeof AdGrid>, 'steps'>>('grid')
const { keys: ordered, sort: ownSort } = useOwnOrder(
  () => given,
  () => listId,
)
const selection = useSelection(
  () => ordered.value,
  () => listId,
)
const card = useCard(() => selection.focused.value)
const target = computed((): Target => ({ keys: selection.keys.value, card: card.value, origin }))
const viewing = shallowRef<'quick' | 'full'>()
const list = computed(() => ({ keys: ordered.value, listId, selection, terms }))

useBrowserKeys({
  selection,
  count: () => ordered.value.length,
  steps: () => grid.value?.steps() ?? { row: 1, screen: 1 },
  target: () => target.value,
  open: (how) => (viewing.value = how),
})

// A video that was found by what is said in it opens at that moment.
watch(
  () => terms.length > 0 && viewing.value && selection.focused.value,
  async (key) => {
    const moment = key ? await spokenAt(key, terms) : undefined
    if (key && moment !== undefined) seek(key, moment)
  },
)

defineExpose({ selectFirst: () => selection.select(0) })

/** The place in the list of the ad that an event happened on. */
function indexAt({ target: element }: Event): number | undefined {
  const index =
    element instanceof Element ? element.closest<HTMLElement>('[data-index]')?.dataset.index : undefined
  return index === undefined ? undefined : Number(index)
}

function click(event: MouseEvent): void {
  const index = indexAt(event)
  if (index === undefined) return
  selection.select(
    index,
    event.shiftKey ? 'extend' : (isMac ? event.metaKey : event.ctrlKey) ? 'toggle' : 'only',
  )
}

/** A menu or drag that starts outside the selection is about that ad alone. */
function include(event: Event): boolean {
  const index = indexAt(event)
  if (index !== undefined && !selection.selected.value.has(ordered.value[index] ?? ''))
    selection.select(index)
  return index !== undefined
}

async function showMenu(event: MouseEvent): Promise<void> {
  if (!include(event)) return
  event.preventDefault()
  // Some items depend on the ad's record, and would move the others from under the pointer if they came later.
  await until(card).toBeTruthy({ timeout: 1000 })
  openMenu(event, () => menuFor(target.value))
}
</script>

<template>
  <div class="browser">
    <div
      class="list"
      :class="{ 'all-kept': origin.place === 'library' }"
      @click="click"
      @dblclick="viewing = indexAt($event) === undefined ? undefined : 'full'"
      @contextmenu="showMenu"
      @dragstart="include($event) && startDrag($event, target)"
    >
      <slot v-if="ordered.length === 0" name="empty" />
      <AdTable
        v-else-if="asTable"
        ref="grid"
        v-bind="list"
        :list-id="`table ${listId}`"
        :sort="sort ?? ownSort"
        :sort-hint="sort ? undefined : 'Sort the ads loaded so far'"
        @sort="sort ? emit('sort', $event) : (ownSort = $event)"
        @shown="emit('shown', $event)"
      >
        <template #badge="{ adKey }"><slot name="badge" :ad-key /></template>
        <template #end><slot name="end" /></template>
      </AdTable>
      <AdGrid
        v-else
        ref="grid"
        v-bind="list"
        @keep="attempt(() => keepAds([$event]))"
        @shown="emit('shown', $event)"
      >
        <template #badge="{ adKey }"><slot name="badge" :ad-key /></template>
        <template #end><slot name="end" /></template>
      </AdGrid>
      <div v-if="target.keys.length > 1" class="row bar" role="toolbar" aria-label="Selected ads">
        <IconButton :icon="X" label="Clear the selection (Esc)" @click="selection.clear" />
        <strong>{{ wholeNumber(target.keys.length) }} selected</strong>
        <ActionButtons :target />
      </div>
    </div>
    <AdInspector
      v-if="inspectorOpen && ordered.length > 0"
      :ad-key="viewing ? undefined : selection.focused.value"
      :origin
    />
    <AdViewer
      v-if="viewing && selection.focused.value"
      :selection
      :count="ordered.length"
      :quick="viewing === 'quick'"
      :origin
      @close="viewing = undefined"
    />
  </div>
</template>

<style scoped>
.browser {
  display: flex;
  flex: 1;
  min-height: 0;
}

.list {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

/* Where every ad is kept, the mark would only cover the creative. */
.all-kept :deep([aria-label='Kept']) {
  display: none;
}

.bar {
  position: absolute;
  bottom: 16px;
  left: 50%;
  padding: 6px 8px;
  border: 1px solid var(--line-strong);
  border-radius: 12px;
  background: var(--raised);
  box-shadow: var(--shadow);
  white-space: nowrap;
  translate: -50%;
}
</style>
