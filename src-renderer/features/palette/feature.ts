import { Search } from '@lucide/vue'
import type { Feature } from '@renderer/app/feature'
import { openDialog } from '@renderer/components/feedback/dialogs'
import PaletteButton from './PaletteButton.vue'

async function openPalette(): Promise<void> {
  // What was chosen runs once the palette has gone, so that it can take the focus or open a dialog.
  const chosen = await openDialog<() => unknown>(import('./CommandPalette.vue'))
  await chosen?.()
}

export default {
  places: [{ order: -10, component: PaletteButton }],
  commands: [
    { id: 'palette', label: 'Find a brand or command', icon: Search, keys: ['Mod+K'], run: openPalette },
  ],
} satisfies Feature
