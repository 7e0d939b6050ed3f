import { Bookmark, Trash2 } from '@lucide/vue'
import type { Feature } from '@renderer/app/feature'
import { engine } from '@renderer/app/links/engine'
import { keepAds } from '@renderer/components/browser/keep'
import { showUndoable } from '@renderer/components/feedback/undo'
import { plural } from '@renderer/components/format'
import { inLibrary } from '@renderer/engine/library/read'
import LibraryPlace from './LibraryPlace.vue'
import LibraryBrowser from './LibraryBrowser.vue'

export default {
  routes: [{ path: '/library', component: LibraryBrowser, props: { title: 'Library' } }],
  places: [{ order: 0, component: LibraryPlace }],
  adActions: [
    {
      label: 'Keep',
      icon: Bookmark,
      order: 0,
      keys: ['S'],
      show: 'bar',
      when: ({ keys, card, origin }) =>
        origin.place !== 'trash' &&
        (!inLibrary(card?.kept) || (keys.length > 1 && origin.place === 'service')),
      run: ({ keys }) => keepAds(keys),
    },
    {
      label: 'Move to trash',
      icon: Trash2,
      order: 900,
      keys: ['Delete', 'Backspace'],
      when: ({ origin }) => origin.place === 'library' && !origin.folder,
      run: async ({ keys }) =>
        showUndoable(`Moved ${plural(await engine('library.trash', keys), 'ad')} to the trash`),
    },
  ],
} satisfies Feature
