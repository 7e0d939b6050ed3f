import { Bookmark, Search, Trash2 } from '@lucide/vue'
import type { Feature } from '@renderer/app/feature'
import { engine } from '@renderer/app/links/engine'
import { keepAds } from '@renderer/components/browser/keep'
import { showUndoable } from '@renderer/components/feedback/undo'
import { plural } from '@renderer/components/format'
import { inLibrary } from '@renderer/engine/library/read'
import LibraryPlace from './LibraryPlace.vue'
import LibraryBrowser from './LibraryBrowser.vue'
import RebuildNotice from './RebuildNotice.vue'
import { focusSearch } from './search-focus'
import SmartFolderList from './SmartFolderList.vue'

export default {
  routes: [
    { path: '/library', component: LibraryBrowser, props: { title: 'Library' } },
    { path: '/smart/:id', component: () => import('./SmartFolderView.vue'), props: true },
  ],
  places: [{ order: 0, component: LibraryPlace }],
  sidebar: [{ order: 20, component: SmartFolderList }],
  statusBar: [{ order: 45, component: RebuildNotice }],
  commands: [{ id: 'find', label: 'Search your library', icon: Search, keys: ['Mod+F'], run: focusSearch }],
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
