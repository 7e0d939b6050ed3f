import {
  Cloud,
  FolderInput,
  FolderMinus,
  FolderPlus,
  LayoutDashboard,
  Link,
  RefreshCw,
  Search,
} from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { folderKinds } from '@contract/records/collections'
import type { Feature } from '@renderer/app/feature'
import { engine } from '@renderer/app/links/engine'
import { addBrandsToFolder } from './brand-picker'
import { findInCatalogue, pickFolderFor, removeFrom } from './filing'
import { addBoard, newFolder, openSyncPanel, pasteInto } from './folder-menu'
import FolderSections from './FolderSections.vue'
import SyncStatusItem from './SyncStatusItem.vue'
import { kinds } from './wording'

export default {
  routes: [
    { path: '/folders/:id', component: () => import('./FolderPage.vue'), props: true },
    { path: '/boards/:id', component: () => import('./BoardView.vue'), props: true },
  ],
  sidebar: [{ order: 10, component: FolderSections }],
  statusBar: [{ order: 10, component: SyncStatusItem }],
  inspector: [{ order: 150, component: defineAsyncComponent(() => import('./AdFolders.vue')) }],
  adActions: [
    {
      label: 'Add to folder…',
      icon: FolderPlus,
      order: 100,
      keys: ['F'],
      show: 'bar',
      when: ({ origin }) => origin.place !== 'trash',
      run: ({ keys }) => pickFolderFor('ads', keys),
    },
    {
      label: 'Move to folder…',
      icon: FolderInput,
      order: 101,
      keys: ['M'],
      when: ({ origin }) => origin.folder !== undefined,
      run: ({ keys, origin }) => pickFolderFor('ads', keys, origin.folder),
    },
    {
      label: 'Find in the catalogue (1 request)',
      icon: Search,
      order: 110,
      when: ({ keys, card, origin }) =>
        keys.length === 1 && card?.ad.source === 'url' && origin.place !== 'trash',
      run: ({ card }) => findInCatalogue(card?.ad.id ?? ''),
    },
    {
      label: 'Remove from folder',
      icon: FolderMinus,
      order: 905,
      keys: ['Delete', 'Backspace'],
      when: ({ origin }) => origin.folder !== undefined,
      run: ({ keys, origin }) => removeFrom(origin.folder ?? '', keys),
    },
  ],
  brandActions: [
    { label: 'Save', icon: kinds.brands.icon, order: 30, run: (ids) => addBrandsToFolder(ids, 'brands') },
    { label: 'Track', icon: kinds.spectre.icon, order: 40, run: (ids) => addBrandsToFolder(ids, 'spectre') },
  ],
  commands: [
    ...folderKinds.map((kind) => ({
      id: kind === 'ads' ? 'new-folder' : `new-${kind}-folder`,
      label: `New ${kinds[kind].folder}`,
      icon: kinds[kind].icon,
      keys: kind === 'ads' ? ['Mod+Shift+N'] : undefined,
      run: () => newFolder(kind),
    })),
    { id: 'save-link', label: 'Keep ads by link', icon: Link, run: () => pasteInto() },
    { id: 'add-board', label: 'Add a board', icon: LayoutDashboard, run: addBoard },
    { id: 'sync-now', label: 'Sync folders now', icon: RefreshCw, run: () => engine('sync.now') },
    { id: 'sync-panel', label: 'Show unsent changes', icon: Cloud, run: openSyncPanel },
  ],
} satisfies Feature
