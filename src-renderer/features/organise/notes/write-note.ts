import type { AdKey } from '@contract/records/ad'
import type { Note } from '@contract/tables/organise'
import { openDialog } from '@renderer/components/feedback/dialogs'
import { playhead } from '@renderer/components/player/playback'

/** Adds a note, or edits one. It can be pinned to where the video was at this instant, though that plays on. */
export function writeNote(keys: readonly AdKey[], note?: Note): Promise<undefined> {
  const playing = keys.length === 1 && playhead.value?.key === keys[0] ? playhead.value?.time : undefined
  const moment = note?.moment ?? (playing === undefined ? undefined : Math.round(playing * 1000) / 1000)
  return openDialog(import('./NoteDialog.vue'), { keys, note, moment })
}
