import { Copy, FolderOpen, Share, Image } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Feature, Target } from '@renderer/app/feature'
import { db } from '@renderer/app/links/engine'
import { main } from '@renderer/app/links/main'
import { copyPicture, copyText } from './copy'
import { onDragAds } from './drag-out'
import { exportAds } from './start'

async function exportTarget({ keys, origin }: Target): Promise<void> {
  const folder = origin.folder === undefined ? undefined : await db.folders.get(origin.folder)
  await exportAds(keys, folder?.name ?? 'Swipekeep export', folder && [folder.key])
}

export default {
  onDragAds,
  inspector: [{ order: 90, component: defineAsyncComponent(() => import('./DragHandle.vue')) }],
  adActions: [
    { label: 'Export…', icon: Share, order: 220, keys: ['E'], show: 'bar', run: exportTarget },
    {
      label: 'Copy text',
      icon: Copy,
      order: 240,
      keys: ['Mod+C'],
      run: ({ keys }, key) => {
        // Words that the user has marked, as in the inspector, are what the key is meant for.
        const marked = key && getSelection()?.toString()
        return marked ? navigator.clipboard.writeText(marked) : copyText(keys)
      },
    },
    {
      label: 'Copy picture',
      icon: Image,
      order: 241,
      keys: ['Mod+Shift+C'],
      when: ({ keys, card }) =>
        keys.length === 1 && Boolean(card?.picture ?? card?.ad.offers.includes('picture')),
      run: ({ keys }) => copyPicture(keys[0] ?? ''),
    },
    {
      label: 'Reveal in file manager',
      icon: FolderOpen,
      order: 250,
      when: ({ keys, card }) => keys.length === 1 && (card?.video ?? card?.picture) !== undefined,
      run: ({ keys, card }) =>
        main('shell.revealFile', { key: keys[0] ?? '', role: card?.video ? 'video' : 'picture' }),
    },
  ],
} satisfies Feature
