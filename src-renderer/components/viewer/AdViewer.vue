<script setup lang="ts">
import { ChevronLeft, ChevronRight, X } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import type { Origin } from '@renderer/app/feature'
import { isTyping } from '@renderer/app/shortcuts'
import { runActionKey } from '../browser/browser-keys'
import { useCard } from '../browser/cards'
import type { Selection } from '../browser/selection'
import { wholeNumber } from '../format'
import AdDetails from '../inspector/AdDetails.vue'
import IconButton from '../layout/IconButton.vue'
import AdPlayer from '../player/AdPlayer.vue'

const { selection, origin } = defineProps<{ selection: Selection; count: number; origin: Origin }>()
const emit = defineEmits<{ close: [] }>()

const card = useCard(() => selection.focused.value)
const step = (by: number): void => selection.select(selection.index.value + by)

useEventListener('keydown', (event) => {
  if (isTyping(event) || !card.value) return
  if (event.key === 'Escape' || event.key === ' ') emit('close')
  else if (event.key === 'ArrowLeft') step(-1)
  else if (event.key === 'ArrowRight') step(1)
  else if (!runActionKey(event, { keys: [card.value.ad.key], card: card.value, origin })) return
  event.preventDefault()
})
</script>

<template>
  <Teleport to="body">
    <div class="viewer" role="dialog" aria-modal="true" aria-label="Viewer">
      <div class="stack grow stage">
        <div class="row">
          <IconButton :icon="X" label="Close (Esc)" @click="emit('close')" />
          <span class="grow" />
          <IconButton :icon="ChevronLeft" label="Previous" @click="step(-1)" />
          <span class="faint">{{ wholeNumber(selection.index.value + 1) }} of {{ wholeNumber(count) }}</span>
          <IconButton :icon="ChevronRight" label="Next" @click="step(1)" />
        </div>
        <AdPlayer v-if="card" class="grow" :card autoplay />
      </div>
      <aside><AdDetails v-if="card" :key="card.ad.key" :card :origin /></aside>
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
}

.stage {
  padding: 12px 16px 24px;
}

aside {
  width: 360px;
  overflow: hidden auto;
  border-left: 1px solid var(--line);
  background: var(--surface);
}
</style>
