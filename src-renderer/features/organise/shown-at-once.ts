import { shallowRef } from 'vue'
import type { AdKey } from '@contract/records/ad'
import { dismiss, toasts } from '@renderer/components/feedback/toasts'
import { showUndoable } from '@renderer/components/feedback/undo'

type Effect = { tags: string[]; linked: boolean } | { stars: number }

/** Edits that are on their way to the journal, oldest first. Views lay them over what they read. */
export const unwritten = shallowRef<(Effect & { keys: readonly AdKey[] })[]>([])

/** Lets live queries read the written rows first, so that the old value does not flash. */
const overlap = 150

/** Shows an edit before it is written. If writing fails, it vanishes again and the failure is passed on. */
export async function showAtOnce(
  edit: (typeof unwritten.value)[number],
  message: string,
  writing: Promise<unknown>,
): Promise<void> {
  const forget = (): unknown => (unwritten.value = unwritten.value.filter((each) => each !== edit))
  unwritten.value = [...unwritten.value, edit]
  showUndoable(message)
  const toast = toasts.value.at(-1)
  try {
    await writing
  } catch (error) {
    if (toast) dismiss(toast)
    forget()
    throw error
  }
  setTimeout(forget, overlap)
}
