import {
  ArchiveRestore,
  FolderInput,
  ImagePlus,
  Paperclip,
  RefreshCw,
  Star,
  StickyNote,
  Tag,
  Trash2,
} from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import type { Feature, Target } from '@renderer/app/feature'
import { router } from '@renderer/app/router'
import { openDialog } from '@renderer/components/feedback/dialogs'
import DropOverlay from './files/DropOverlay.vue'
import { pickAndAttach, pickAndImport } from './files/intake'
import { writeNote } from './notes/write-note'
import { rate } from './rate'
import { inCatalogue, refreshLabel, refreshStatus } from './refresh-status'
import { pickTags } from './tags/tag-edits'
import TagSidebar from './tags/TagSidebar.vue'
import { deleteForGood, restore } from './trash/trash-edits'
import TrashPlace from './trash/TrashPlace.vue'

const inTrash = ({ origin }: Target): boolean => origin.place === 'trash'
const outsideTrash = (target: Target): boolean => !inTrash(target)

async function askStars({ keys }: Target): Promise<void> {
  const stars = await openDialog<number>(import('./RateDialog.vue'), { count: keys.length })
  if (stars !== undefined) await rate(keys, stars)
}

export default {
  routes: [
    { path: '/tags/:tag', component: () => import('./tags/TagView.vue'), props: true },
    { path: '/trash', component: () => import('./trash/TrashView.vue') },
  ],
  sidebar: [
    { order: 30, component: TagSidebar },
    { order: 90, component: TrashPlace },
  ],
  inspector: [
    { order: 100, component: defineAsyncComponent(() => import('./LabelSection.vue')) },
    { order: 180, component: defineAsyncComponent(() => import('./notes/NoteSection.vue')) },
    { order: 600, component: defineAsyncComponent(() => import('./files/FileSection.vue')) },
  ],
  overlays: [
    { order: 60, component: DropOverlay },
    { order: 61, component: defineAsyncComponent(() => import('./WorkPanel.vue')) },
  ],
  adActions: [
    {
      label: 'Restore',
      icon: ArchiveRestore,
      order: 10,
      keys: ['S'],
      show: 'bar',
      when: inTrash,
      run: ({ keys }) => restore(keys),
    },
    {
      label: 'Tag…',
      icon: Tag,
      order: 130,
      keys: ['T'],
      show: 'bar',
      when: outsideTrash,
      run: ({ keys }) => pickTags(keys),
    },
    { label: 'Rate…', icon: Star, order: 140, when: outsideTrash, run: askStars },
    {
      label: 'Rate, or clear',
      icon: Star,
      order: 141,
      keys: ['1', '2', '3', '4', '5', '0'],
      show: 'key',
      when: outsideTrash,
      run: ({ keys }, key) => rate(keys, Number(key)),
    },
    {
      label: 'Add a note…',
      icon: StickyNote,
      order: 150,
      keys: ['N'],
      when: outsideTrash,
      run: ({ keys }) => writeNote(keys),
    },
    {
      label: 'Attach files…',
      icon: Paperclip,
      order: 160,
      when: (target) => outsideTrash(target) && target.keys.length === 1,
      run: ({ keys: [key] }) => key && pickAndAttach(key),
    },
    {
      label: ({ keys }) => refreshLabel(keys),
      icon: RefreshCw,
      order: 170,
      when: ({ keys, origin }) => origin.place === 'library' && keys.some(inCatalogue),
      run: ({ keys }) => refreshStatus(keys),
    },
    {
      label: 'Delete for good…',
      icon: Trash2,
      order: 950,
      keys: ['Delete', 'Backspace'],
      show: 'bar',
      when: inTrash,
      run: ({ keys }) => deleteForGood(keys, 'Delete for good'),
    },
  ],
  commands: [
    { id: 'import', label: 'Import pictures and videos…', icon: ImagePlus, run: () => pickAndImport(false) },
    { id: 'import-folder', label: 'Import a folder…', icon: FolderInput, run: () => pickAndImport(true) },
    { id: 'trash', label: 'Open the trash', icon: Trash2, run: () => router.push('/trash') },
  ],
} satisfies Feature
