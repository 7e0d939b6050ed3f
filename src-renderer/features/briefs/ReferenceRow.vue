<script setup lang="ts">
import { GripVertical, Scissors, X } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { briefLimits, clipLabel, type Reference } from '@contract/tables/briefs'
import { engine } from '@renderer/app/links/engine'
import { advertiserOf, titleOf } from '@renderer/components/ad-labels'
import AdPicture from '@renderer/components/browser/AdPicture.vue'
import { diskState } from '@renderer/components/browser/disk-state'
import { attempt } from '@renderer/components/feedback/toasts'
import { showUndoable } from '@renderer/components/feedback/undo'
import IconButton from '@renderer/components/layout/IconButton.vue'
import type { Card } from '@renderer/engine/library/read'
import DraftText from './DraftText.vue'

const { reference, card, index } = defineProps<{
  reference: Reference
  card: Card
  index: number
  selected: boolean
}>()
const emit = defineEmits<{ move: [to: number] }>()

const grip = useTemplateRef('grip')
const warning = computed(() => {
  const disk = diskState(card)
  if (card.kept?.trashedAt !== undefined) return 'In the trash'
  return disk?.state === 'partial' ? disk.label : undefined
})

// An element loses the focus when it is moved in the document.
let refocus = false
function step(by: number): void {
  refocus = true
  emit('move', index + by)
}
watch(
  () => index,
  () => {
    if (refocus && document.activeElement === document.body) grip.value?.focus()
    refocus = false
  },
  { flush: 'post' },
)

async function remove(): Promise<void> {
  const row = grip.value?.closest('li')
  const neighbour = row?.nextElementSibling ?? row?.previousElementSibling
  neighbour?.querySelector('button')?.focus()
  await engine('references.remove', reference.key)
  showUndoable('Removed from the brief')
}
</script>

<template>
  <li class="reference" :class="{ selected }" :data-reference="reference.ad">
    <div class="row handle" draggable="true">
      <button
        ref="grip"
        class="grip"
        :aria-label="`Move reference ${index + 1} with the up and down arrows`"
        title="Drag to reorder, or press ↑ and ↓"
        @keydown.up.prevent="step(-1)"
        @keydown.down.prevent="step(1)"
      >
        <b>{{ index + 1 }}</b><GripVertical />
      </button>
      <span class="thumb"><AdPicture :media-key="reference.ad" :version="card.picture?.hash" /></span>
    </div>
    <div class="grow">
      <div class="row names">
        <strong class="truncate">{{ titleOf(card.ad) }}</strong>
        <span class="grow faint truncate">{{ advertiserOf(card.ad) }}</span>
        <IconButton :icon="X" :label="`Remove reference ${index + 1}`" @click.stop="attempt(remove)" />
      </div>
      <DraftText
        :stored="reference.comment"
        :save="(comment) => engine('references.edit', reference.key, { comment })"
        :maxlength="briefLimits.text"
        :aria-label="`Comment on reference ${index + 1}`"
        placeholder="What should the editor take from this one?"
      />
      <p v-if="reference.clip || warning" class="row marks">
        <span v-if="reference.clip" class="row clip"><Scissors />{{ clipLabel(reference.clip) }}</span>
        <span v-if="warning" class="warning">{{ warning }}</span>
      </p>
    </div>
  </li>
</template>

<style scoped>
.reference {
  display: flex;
  gap: 6px;
  align-items: start;
  padding: 8px 6px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
}

.selected {
  border-color: var(--accent);
  outline: 1px solid var(--accent);
}

.handle {
  flex: none;
  gap: 4px;
  cursor: grab;
}

.grip {
  display: grid;
  gap: 4px;
  justify-items: center;
  width: 26px;
  padding: 6px 0;
  border-radius: 6px;
  color: var(--text-faint);
  font-size: 12px;
  cursor: inherit;
}

.thumb {
  width: 68px;
  height: 85px;
  overflow: hidden;
  border-radius: 6px;
  background: var(--well);
}

.names,
.marks {
  padding-left: 8px;
}

.names strong {
  max-width: 65%;
  font-weight: 600;
}

.marks {
  margin-top: 2px;
  font-size: 12px;
}

.clip {
  gap: 5px;
  padding: 1px 8px;
  border-radius: 6px;
  background: var(--accent-wash);
  color: var(--accent-text);
  font-variant-numeric: tabular-nums;
}

.clip .lucide {
  width: 12px;
  height: 12px;
}

.warning {
  color: var(--warn);
}
</style>
