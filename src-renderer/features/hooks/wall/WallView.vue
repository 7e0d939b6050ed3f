<script setup lang="ts">
import { Grid3x3, ListPlus, Pause, Play, StepBack, StepForward, Upload } from '@lucide/vue'
import { useElementSize, useEventListener, useLocalStorage, whenever } from '@vueuse/core'
import { NButton } from 'naive-ui'
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { AdKey } from '@contract/records/ad'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import { useSession } from '@renderer/app/session'
import { isCovered } from '@renderer/app/shortcuts'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import IconButton from '@renderer/components/layout/IconButton.vue'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import { useIndex } from '../../library/live-index'
import { pickAndImport } from '../../organise/files/intake'
import { readHooks } from '../hook'
import HooksHeader from '../HooksHeader.vue'
import { frameLength, useInStep } from './in-step'
import { showOnWall, takeOffWall, wall, wallSize } from './tiles'
import WallTile from './WallTile.vue'

const hooks = useLive(
  (keys) => readHooks(db, keys),
  () => wall.value,
)
// An ad that no longer exists must not hold a place.
for (const key of wall.value) void readHooks(db, [key]).then(([known]) => known ?? takeOffWall(key))

const { answer: longestRunning } = useIndex(
  () =>
    engine('find.keys', {
      text: '',
      filters: { format: { any: ['video'] } },
      sort: { by: 'daysRunning', descending: true },
      stacked: true,
    }),
  () => undefined,
)
const fill = (): void => void (wall.value = longestRunning.value?.slice(0, wallSize) ?? [])
// The demo opens on something to look at, as soon as it has videos.
if (useSession().isDemo && wall.value.length === 0)
  whenever(
    () => longestRunning.value?.length,
    () => wall.value.length === 0 && fill(),
    { once: true },
  )

const lengths: Record<string, string> = { 1: '1 s', 2: '2 s', 3: '3 s', 5: '5 s', 10: '10 s' }
const length = useLocalStorage('hook-wall-seconds', '3')
const heard = shallowRef<AdKey>()

const grid = useTemplateRef('grid')
const { playing, time, toggle, stopAt, step } = useInStep(
  () => [...(grid.value?.querySelectorAll('video') ?? [])],
  () => Number(length.value),
)

/** The number that shows upright videos largest. */
const { width, height } = useElementSize(grid)
const columns = computed(() => {
  const count = hooks.value?.length ?? 1
  const size = (across: number): number =>
    Math.min(width.value / across, (height.value / Math.ceil(count / across) - 50) * 0.75)
  return Array.from({ length: count }, (_, at) => at + 1).reduce((a, b) => (size(b) > size(a) ? b : a), 1)
})

async function addOwnCut(): Promise<void> {
  const imported = await pickAndImport(false)
  if (imported.length > 0) await showOnWall(imported)
}

const keys: Record<string, () => void> = { ' ': toggle, ArrowLeft: () => step(-1), ArrowRight: () => step(1) }
let tabbed = false
useEventListener('pointerdown', () => (tabbed = false))
useEventListener('keydown', (event) => {
  tabbed ||= event.key === 'Tab'
  const run = keys[event.key]
  // Space presses a button that the keyboard has moved to, but not one that was only clicked.
  const pressesButton = event.key === ' ' && tabbed && event.target instanceof HTMLButtonElement
  const combined = event.altKey || event.ctrlKey || event.metaKey
  if (!run || pressesButton || combined || isCovered()) return
  event.preventDefault()
  run()
})
</script>

<template>
  <div class="view">
    <HooksHeader showing="wall" :detail="`${wall.length} of ${wallSize}`">
      <template v-if="wall.length > 0">
        <NButton size="small" quaternary @click="wall = []">Clear</NButton>
        <NButton size="small" @click="router.push('/hooks')">
          <template #icon><ListPlus /></template>
          Pick videos
        </NButton>
        <NButton size="small" @click="addOwnCut">
          <template #icon><Upload /></template>
          Add your own cut
        </NButton>
      </template>
    </HooksHeader>
    <template v-if="hooks?.length">
      <div ref="grid" class="grid" :style="{ '--columns': columns }">
        <WallTile
          v-for="hook in hooks"
          :key="hook.ad.key"
          :hook
          :heard="heard === hook.ad.key"
          @hear="heard = heard === hook.ad.key ? undefined : hook.ad.key"
          @remove="takeOffWall(hook.ad.key)"
        />
      </div>
      <div class="row transport">
        <IconButton :icon="StepBack" label="One frame back (←)" @click="step(-1)" />
        <IconButton
          :icon="playing ? Pause : Play"
          :label="playing ? 'Pause all (Space)' : 'Play all (Space)'"
          @click="toggle"
        />
        <IconButton :icon="StepForward" label="One frame on (→)" @click="step(1)" />
        <input
          class="grow"
          type="range"
          aria-label="Position"
          :max="length"
          :step="frameLength"
          :value="time"
          @input="stopAt(($event.target as HTMLInputElement).valueAsNumber)"
        />
        <span class="soft time">{{ time.toFixed(2) }} s</span>
        <SegmentedChoice v-model="length" label="Loop length" :choices="lengths" />
      </div>
    </template>
    <EmptyState
      v-else-if="hooks"
      :icon="Grid3x3"
      title="Compare openings side by side"
      :text="`Up to ${wallSize} videos loop their first seconds in step. Pick them in the table, or right-click any video and add it to the hook wall.`"
    >
      <NButton type="primary" @click="router.push('/hooks')">Pick videos</NButton>
      <NButton v-if="longestRunning?.length" @click="fill">Show the longest running</NButton>
      <NButton @click="addOwnCut">Add your own cut</NButton>
    </EmptyState>
  </div>
</template>

<style scoped>
.grid {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 10px;
  min-height: 0;
  padding: 14px var(--gutter);
}

.transport {
  padding: 8px var(--gutter);
  border-top: 1px solid var(--line);
}

input {
  height: 4px;
  border-radius: 2px;
  background: var(--line-strong);
  accent-color: var(--accent);
  appearance: none;
  cursor: pointer;
}

.time {
  width: 52px;
  font-variant-numeric: tabular-nums;
}
</style>
