import { engine } from '@renderer/app/links/engine'
import { showToast } from './toasts'

export async function undo(): Promise<void> {
  const label = await engine('history.undo')
  showToast(
    label ? { text: `Undone: ${label}`, action: { label: 'Redo', run: redo } } : { text: 'Nothing to undo' },
  )
}

export async function redo(): Promise<void> {
  const label = await engine('history.redo')
  if (label) showUndoable(`Redone: ${label}`)
  else showToast({ text: 'Nothing to redo' })
}

/** Says what was just done, and offers to take it back. */
export function showUndoable(text: string): void {
  showToast({ text, action: { label: 'Undo', run: undo } })
}
