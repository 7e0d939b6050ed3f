<script setup lang="ts">
import { Grid3x3 } from '@lucide/vue'
import { useVirtualList } from '@vueuse/core'
import { computed, defineAsyncComponent, onScopeDispose, shallowRef, watch } from 'vue'
import { daysRunning, type AdKey } from '@contract/records/ad'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { advertiserOf, sourceLabels, titleOf } from '@renderer/components/ad-labels'
import { useScrollMemory } from '@renderer/components/browser/scroll-memory'
import { useSelection } from '@renderer/components/browser/selection'
import { ifKnown, wholeNumber } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import { seek } from '@renderer/components/player/playback'
import { awaitingText, useAnalysis } from '../analysis/state'
import FilmStrip from './FilmStrip.vue'
import { readHooks } from './hook'
import { toggleOnWall, wall } from './wall/tiles'

const AdViewer = defineAsyncComponent(() => import('@renderer/components/viewer/AdViewer.vue'))

const { keys, listId } = defineProps<{ keys: AdKey[]; listId: string }>()

const rowHeight = 100
const { list, containerProps, wrapperProps } = useVirtualList(
  computed(() => keys),
  { itemHeight: rowHeight, overscan: 2 },
)
useScrollMemory(containerProps.ref, () => listId)

// Joined, so that a new array of the same keys does not start a new query.
const hooks = useLive(
  (joined) => readHooks(db, joined.split('\n')),
  () => list.value.map(({ data }) => data).join('\n'),
)
const rows = computed(() =>
  list.value.map(({ data: key, index }) => ({
    key,
    index,
    hook: hooks.value?.find(({ ad }) => ad.key === key),
  })),
)

const { switches } = useAnalysis()
const unread = computed(() => (switches.value.screenText ? 'Not read yet' : 'Reading is off in Settings'))
watch(hooks, (shown = []) => {
  awaitingText.value = shown.flatMap(({ ad, screenText }) => (screenText === undefined ? [ad.key] : []))
})
onScopeDispose(() => (awaitingText.value = []))

const selection = useSelection(
  () => keys,
  () => listId,
)
const viewing = shallowRef(false)
function play(index: number, key: AdKey, second: number): void {
  selection.select(index)
  seek(key, second)
  viewing.value = true
}
</script>

<template>
  <div class="table" role="table" aria-label="Hooks" :aria-rowcount="keys.length + 1">
    <div class="line faint heading" role="row">
      <span role="columnheader">First three seconds</span>
      <span role="columnheader">Spoken line</span>
      <span role="columnheader">Screen text</span>
      <span role="columnheader">Brand</span>
      <span role="columnheader" class="figure" title="Days running">Days</span>
      <span role="columnheader">Wall</span>
    </div>
    <div v-bind="containerProps" class="grow scroller" role="rowgroup">
      <div v-bind="wrapperProps">
        <div
          v-for="{ key, index, hook } in rows"
          :key
          class="line hook"
          role="row"
          :aria-rowindex="index + 2"
          :data-hook="key"
          :style="{ height: `${rowHeight}px` }"
        >
          <template v-if="hook">
            <div role="cell"><FilmStrip :video="hook.video" @seek="play(index, key, $event)" /></div>
            <p v-if="hook.spoken" role="cell" class="clamp selectable spoken" dir="auto" :title="hook.spoken">
              {{ hook.spoken }}
            </p>
            <p v-else role="cell" class="faint">
              {{ hook.spoken === '' ? 'Nothing is said' : 'No transcript' }}
            </p>
            <p v-if="hook.screenText" role="cell" class="clamp selectable soft" :title="hook.screenText">
              {{ hook.screenText.replaceAll('\n', ' · ') }}
            </p>
            <p v-else role="cell" class="faint">
              {{ hook.screenText === '' ? 'None found' : unread }}
            </p>
            <div role="cell">
              <p class="truncate" :title="advertiserOf(hook.ad)">{{ advertiserOf(hook.ad) }}</p>
              <p class="faint truncate">
                {{ hook.ad.source === 'local' ? titleOf(hook.ad) : sourceLabels[hook.ad.source] }}
              </p>
            </div>
            <span role="cell" class="figure">{{ ifKnown(daysRunning(hook.ad), wholeNumber) ?? '–' }}</span>
            <div role="cell">
              <IconButton
                :icon="Grid3x3"
                label="On the hook wall"
                :pressed="wall.includes(key)"
                @click="toggleOnWall(key)"
              />
            </div>
          </template>
        </div>
      </div>
    </div>
  </div>
  <AdViewer
    v-if="viewing && selection.focused.value"
    :selection
    :count="keys.length"
    :origin="{ place: 'library' }"
    @close="viewing = false"
  />
</template>

<style scoped>
.table {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.line {
  display: grid;
  grid-template-columns: clamp(240px, 28vw, 400px) minmax(0, 3fr) minmax(0, 3fr) minmax(0, 2fr) 36px 28px;
  gap: 14px;
  align-items: center;
  padding: 0 12px 0 var(--gutter);
  border-bottom: 1px solid var(--line);
}

.heading,
.scroller {
  scrollbar-gutter: stable;
}

.heading {
  flex: none;
  height: 34px;
  overflow: hidden;
}

.clamp {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
}

.spoken {
  font-weight: 500;
}

.figure {
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
