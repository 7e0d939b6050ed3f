import { ClipboardCopy, Keyboard, Redo2, Undo2 } from '@lucide/vue'
import type { Feature } from '@renderer/app/feature'
import { main } from '@renderer/app/links/main'
import { openDialog } from '@renderer/components/feedback/dialogs'
import { showToast } from '@renderer/components/feedback/toasts'
import { redo, undo } from '@renderer/components/feedback/undo'

async function copyDiagnostics(): Promise<void> {
  await navigator.clipboard.writeText(await main('shell.diagnostics'))
  showToast({ text: 'Diagnostics copied. They hold no key and no media link.' })
}

export default {
  commands: [
    { id: 'undo', label: 'Undo', icon: Undo2, keys: ['Mod+Z'], run: undo },
    { id: 'redo', label: 'Redo', icon: Redo2, keys: ['Mod+Shift+Z', 'Mod+Y'], run: redo },
    {
      id: 'shortcuts',
      label: 'Show all keys',
      icon: Keyboard,
      keys: ['?'],
      run: () => openDialog(import('./KeysDialog.vue')),
    },
    { id: 'diagnostics', label: 'Copy diagnostics', icon: ClipboardCopy, run: copyDiagnostics },
  ],
} satisfies Feature
