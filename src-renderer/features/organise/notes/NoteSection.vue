<script setup lang="ts">
import { Pencil, Pin, Plus, Trash2 } from '@lucide/vue'
import type { Note } from '@contract/tables/organise'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { showUndoable } from '@renderer/components/feedback/undo'
import { age, moment, timecode } from '@renderer/components/format'
import InspectorSection from '@renderer/components/inspector/InspectorSection.vue'
import IconButton from '@renderer/components/layout/IconButton.vue'
import { now } from '@renderer/components/now'
import { seek } from '@renderer/components/player/playback'
import type { Card } from '@renderer/engine/library/read'
import { writeNote } from './write-note'

const { card } = defineProps<{ card: Card }>()

// Notes on the whole ad first, then the pinned ones in the video's order.
const notes = useLive(
  async (ad) =>
    (await db.notes.where({ ad }).toArray()).sort(
      (a, b) => (a.moment ?? -1) - (b.moment ?? -1) || a.writtenAt - b.writtenAt,
    ),
  () => card.ad.key,
)

async function remove({ key }: Note): Promise<void> {
  await engine('notes.delete', key)
  showUndoable('Note deleted')
}
</script>

<template>
  <InspectorSection title="Notes">
    <template #actions>
      <IconButton class="add" :icon="Plus" label="Add a note (N)" @click="writeNote([card.ad.key])" />
    </template>
    <article v-for="note in notes" :key="note.key" class="note">
      <p class="selectable">{{ note.text }}</p>
      <div class="row foot">
        <button
          v-if="note.moment !== undefined"
          class="row link pin"
          :aria-label="`Play from ${timecode(note.moment)}`"
          @click="seek(note.ad, note.moment)"
        >
          <Pin />{{ timecode(note.moment) }}
        </button>
        <span class="grow faint" :title="moment(note.writtenAt)">{{ age(note.writtenAt, now) }}</span>
        <IconButton :icon="Pencil" label="Edit note" @click="writeNote([note.ad], note)" />
        <IconButton :icon="Trash2" label="Delete note" @click="remove(note)" />
      </div>
    </article>
  </InspectorSection>
</template>

<style scoped>
.add {
  margin: -5px 0;
}

.note {
  padding: 8px 4px 2px 10px;
  border-radius: 8px;
  background: var(--well);
}

.foot {
  gap: 0;
}

.note:not(:hover, :focus-within) .icon-button {
  opacity: 0;
}

.pin {
  gap: 3px;
  height: 24px;
  margin-right: 10px;
  font-size: 12px;
  font-weight: 600;
}

.pin .lucide {
  width: 12px;
  height: 12px;
}
</style>
