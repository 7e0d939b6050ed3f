<script setup lang="ts">
import { NButton, NCheckbox, NInput } from 'naive-ui'
import { shallowRef } from 'vue'
import type { AdKey } from '@contract/records/ad'
import type { Note } from '@contract/tables/organise'
import { engine } from '@renderer/app/links/engine'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { confirm } from '@renderer/components/feedback/dialogs'
import { showUndoable } from '@renderer/components/feedback/undo'
import { plural, timecode } from '@renderer/components/format'

const { keys, note, moment } = defineProps<{ keys: readonly AdKey[]; note?: Note; moment?: number }>()
const emit = defineEmits<{ close: [] }>()

const text = shallowRef(note?.text ?? '')
const pinned = shallowRef(note ? note.moment !== undefined : Boolean(moment))
const saving = shallowRef(false)

/** It closes only once the note is on disk, so a failure never costs the text. */
async function save(): Promise<void> {
  if (saving.value || !text.value.trim()) return
  const at = pinned.value ? moment : undefined
  saving.value = true
  try {
    await (note ? engine('notes.edit', note.key, text.value, at) : engine('notes.add', keys, text.value, at))
  } finally {
    saving.value = false
  }
  showUndoable(note ? 'Note saved' : `Added a note to ${plural(keys.length, 'ad')}`)
  emit('close')
}

async function leave(): Promise<void> {
  const question = { title: 'Discard what you typed?', text: 'It has not been saved.', action: 'Discard' }
  if (text.value.trim() === (note?.text ?? '') || (await confirm(question))) emit('close')
}

async function press(event: KeyboardEvent): Promise<void> {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
  event.preventDefault()
  await save()
}
</script>

<template>
  <AppDialog
    :title="
      note ? 'Edit note' : keys.length > 1 ? `Add a note to ${plural(keys.length, 'ad')}` : 'Add a note'
    "
    @close="leave"
    @submit="save"
  >
    <NInput
      v-model:value="text"
      type="textarea"
      placeholder="Why does it work?"
      :autosize="{ minRows: 4, maxRows: 14 }"
      :input-props="{ 'aria-label': 'Note', onKeydown: press }"
    />
    <NCheckbox v-if="moment !== undefined" v-model:checked="pinned">
      Pin to {{ timecode(moment) }} of the video
    </NCheckbox>
    <template #actions>
      <span class="faint grow"><kbd>Shift+Enter</kbd> for a new line</span>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton type="primary" attr-type="submit" :disabled="!text.trim()" :loading="saving">Save</NButton>
    </template>
  </AppDialog>
</template>
