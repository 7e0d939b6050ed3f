<script setup lang="ts">
import { ChevronLeft, ChevronRight, PanelRight, X } from '@lucide/vue'
import { computed, onBeforeUnmount, onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue'
import { runCommand } from '@renderer/app/commands'
import type { Origin } from '@renderer/app/feature'
import { shortcutLabel } from '@renderer/app/shortcuts'
import { advertiserOf, titleOf } from '../ad-labels'
import { runActionKey } from '../browser/browser-keys'
import { useCards } from '../browser/cards'
import type { Selection } from '../browser/selection'
import { redo, undo } from '../feedback/undo'
import { wholeNumber } from '../format'
import AdDetails from '../inspector/AdDetails.vue'
import IconButton from '../layout/IconButton.vue'
import AdPlayer from '../player/AdPlayer.vue'
import { changeSpeed, looping, muted } from '../player/transport'
import { transportKeys, type KeyGroup } from '../player/transport-keys'
import { useViewerKeys } from './viewer-keys'

const { selection, origin, quick } = defineProps<{
  selection: Selection
  count: number
  origin: Origin
  /** Space's preview: it opens without the details, and Space closes it again. */
  quick?: boolean
}>()
const emit = defineEmits<{ close: [] }>()

const root = useTemplateRef('root')
const player = useTemplateRef('player')
const detailed = shallowRef(!quick)

const cards = useCards(() => [selection.focused.value].filter((key) => key !== undefined))
// The ad before stays for the instant that the next is read, so that the window does not blink.
const card = computed(() => cards.value.values().next().value)

const close = (): void => emit('close')
const step = (by: number): void => selection.select(selection.index.value + by)
const toggleDetails = (): boolean => (detailed.value = !detailed.value)

const videoKeys = computed((): KeyGroup[] => {
  if (!player.value?.video) return []
  const { transport, saveFrame } = player.value

  return [
    ...transportKeys(transport, !quick),
    { label: 'Speed', run: { '<': () => changeSpeed(-1), '>': () => changeSpeed(1) } },
    { label: 'Loop', run: { O: () => (looping.value = !looping.value) } },
    { label: 'Mute', run: { U: () => (muted.value = !muted.value) } },
    { label: 'Save frame', run: { C: saveFrame } },
  ]
})

const keys = computed((): KeyGroup[] => [
  { label: 'Move', run: { ArrowLeft: () => step(-1), ArrowRight: () => step(1) } },
  ...videoKeys.value,
  { label: 'Details', run: { I: toggleDetails } },
  { label: 'Close', run: { ...(quick && { Space: close }), Escape: close } },
  { run: { 'Mod+Z': undo, 'Mod+Shift+Z': redo, 'Mod+Y': redo, '?': () => runCommand('shortcuts') } },
  { run: { Enter: () => (detailed.value = true) } },
])

useViewerKeys(
  () => keys.value,
  (event) => {
    const key = selection.focused.value
    return key !== undefined && runActionKey(event, { keys: [key], card: cards.value.get(key), origin })
  },
)

// The window behind is inert, so the focus stays in the viewer and in whatever opens over it.
const behind = document.querySelector<HTMLElement>('#app > :has(main)')
const focused = document.activeElement
onMounted(() => {
  behind?.toggleAttribute('inert', true)
  root.value?.focus()
})
// It also goes when its last ad leaves the list, and must not come back with the next selection.
onBeforeUnmount(close)
onUnmounted(() => {
  behind?.toggleAttribute('inert', false)
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true })
})
</script>

<template>
  <Teleport to="body">
    <div ref="root" class="viewer" role="dialog" aria-modal="true" aria-label="Viewer" tabindex="-1">
      <div class="stack grow stage">
        <div class="row top">
          <IconButton :icon="X" label="Close (Esc)" @click="close" />
          <p class="grow truncate">
            <template v-if="card && !detailed">
              <strong>{{ titleOf(card.ad) }}</strong>
              <span class="soft"> · {{ advertiserOf(card.ad) }}</span>
            </template>
          </p>
          <IconButton
            :icon="ChevronLeft"
            label="Previous"
            :disabled="selection.index.value <= 0"
            @click="step(-1)"
          />
          <span class="faint place" aria-live="polite">
            {{ wholeNumber(selection.index.value + 1) }} of {{ wholeNumber(count) }}
          </span>
          <IconButton
            :icon="ChevronRight"
            label="Next"
            :disabled="selection.index.value >= count - 1"
            @click="step(1)"
          />
          <IconButton :icon="PanelRight" label="Details (I)" :pressed="detailed" @click="toggleDetails" />
        </div>
        <AdPlayer v-if="card" ref="player" class="grow" :card autoplay full />
        <span v-else class="grow" />
        <ul class="row faint keys" aria-label="Keys">
          <li v-for="{ label, run } in keys.filter((group) => group.label)" :key="label" class="row">
            <kbd v-for="(_, key) in run" :key>{{ shortcutLabel(key) }}</kbd>
            {{ label }}
          </li>
        </ul>
      </div>
      <aside v-if="detailed" aria-label="Details">
        <AdDetails v-if="card" :key="card.ad.key" :card :origin />
      </aside>
    </div>
  </Teleport>
</template>

<style scoped>
.viewer {
  position: fixed;
  inset: 0;
  z-index: 100;
  display: flex;
  background: var(--well);
  outline: 0;
}

.stage {
  padding: 12px 16px;
}

.top {
  gap: 6px;
}

.place {
  font-variant-numeric: tabular-nums;
}

.keys {
  flex-wrap: wrap;
  gap: 4px 16px;
  justify-content: center;
  padding: 0;
}

.keys li {
  gap: 4px;
}

aside {
  flex: none;
  width: clamp(320px, 25vw, 420px);
  overflow: hidden auto;
  border-left: 1px solid var(--line);
  background: var(--surface);
}
</style>
