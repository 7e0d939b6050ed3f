import type { AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import { confirm } from '@renderer/components/feedback/dialogs'
import { showToast } from '@renderer/components/feedback/toasts'
import { showUndoable } from '@renderer/components/feedback/undo'
import { plural } from '@renderer/components/format'

export async function restore(keys: readonly AdKey[]): Promise<void> {
  showUndoable(`Restored ${plural(await engine('library.keep', keys), 'ad')}`)
}

export async function deleteForGood(keys: readonly AdKey[], action: string): Promise<void> {
  const title = `Delete ${plural(keys.length, 'ad')} for good?`
  const text = `${keys.length === 1 ? 'Its' : 'Their'} files, tags and notes are deleted from your library. This cannot be undone, and earlier edits can no longer be undone either. Folders in your account stay as they are.`
  if (await confirm({ title, text, action, danger: true }))
    showToast({ text: `Deleted ${plural(await engine('trash.delete', keys), 'ad')} for good` })
}
