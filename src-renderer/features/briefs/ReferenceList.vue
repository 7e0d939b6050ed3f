<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Reference } from '@contract/tables/briefs'
import { engine } from '@renderer/app/links/engine'
import { attempt } from '@renderer/components/feedback/toasts'
import type { Card } from '@renderer/engine/library/read'
import ReferenceRow from './ReferenceRow.vue'

const { rows } = defineProps<{ rows: { reference: Reference; card: Card }[]; selected?: string }>()
const emit = defineEmits<{ select: [key: string] }>()

/** The row being dragged, and the one whose place it would take. */
const drag = shallowRef<{ from: number; to: number }>()

function move(from: number, to: number): void {
  const [moving, target] = [rows[from], rows[to]]
  if (moving && target && from !== to)
    attempt(() => engine('references.move', moving.reference.key, target.reference.key))
}

function start({ dataTransfer, target, currentTarget }: DragEvent, from: number): void {
  // Text that is dragged within a comment is no reordering.
  if (target instanceof HTMLTextAreaElement || !(currentTarget instanceof Element)) return
  dataTransfer?.setData('application/x-swipekeep-reference', '')
  dataTransfer?.setDragImage(currentTarget, 24, 48)
  drag.value = { from, to: from }
}

function over(event: DragEvent, to?: number): void {
  if (!drag.value) return
  event.preventDefault()
  if (to !== undefined) drag.value = { ...drag.value, to }
}

function edge(at: number): string | undefined {
  if (drag.value?.to !== at || drag.value.from === at) return undefined
  return drag.value.from > at ? 'before' : 'after'
}
</script>

<template>
  <ol
    class="stack"
    aria-label="References"
    @dragover="over"
    @drop="drag && move(drag.from, drag.to)"
    @dragend="drag = undefined"
  >
    <ReferenceRow
      v-for="({ reference, card }, index) in rows"
      :key="reference.key"
      :class="edge(index)"
      :reference
      :card
      :index
      :selected="reference.key === selected"
      @click="emit('select', reference.key)"
      @focusin="emit('select', reference.key)"
      @move="move(index, $event)"
      @dragstart="start($event, index)"
      @dragenter="over($event, index)"
    />
  </ol>
</template>

<style scoped>
ol {
  gap: 8px;
  padding: 0;
}

.before {
  box-shadow: 0 -6px 0 -2px var(--accent);
}

.after {
  box-shadow: 0 6px 0 -2px var(--accent);
}
</style>
