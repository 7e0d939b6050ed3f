import {
  Cloud,
  Download,
  FileText,
  FolderOutput,
  Laptop,
  Link,
  Pencil,
  Plus,
  Radar,
  RefreshCw,
  Trash2,
} from '@lucide/vue'
import type { AdKey } from '@contract/records/ad'
import type { FolderKind } from '@contract/records/collections'
import type { Folder } from '@contract/tables/folders'
import { db, engine } from '@renderer/app/links/engine'
import { router } from '@renderer/app/router'
import { askName, confirm, openDialog } from '@renderer/components/feedback/dialogs'
import type { MenuItem } from '@renderer/components/feedback/menu'
import { showUndoable } from '@renderer/components/feedback/undo'
import { briefFromAds } from '../briefs/start'
import { downloadAds } from '../downloads/start'
import { exportAds } from '../export/start'
import { watchFolder } from '../watch/start'
import { confirmWrites } from './filing'
import { useFolders } from './store'

export async function newFolder(kind: FolderKind): Promise<void> {
  const key = await openDialog<string>(import('./NewFolderDialog.vue'), { kind })
  if (key) await router.push(`/folders/${key}`)
}

export async function addBoard(): Promise<void> {
  const id = await openDialog<string>(import('./AddBoardDialog.vue'))
  if (id) await router.push(`/boards/${id}`)
}

/** With no folder, links go into the library alone. */
export function pasteInto(folder?: Folder): Promise<unknown> {
  return openDialog(import('./PasteDialog.vue'), { folder })
}

export const openSyncPanel = (): Promise<unknown> => openDialog(import('./SyncPanel.vue'))

export async function rename({ key, name }: Pick<Folder, 'key' | 'name'>): Promise<void> {
  const chosen = await askName({ title: 'Rename folder', action: 'Rename', initial: name })
  if (chosen && chosen !== name) await engine('folders.rename', key, chosen)
}

export async function startSyncing({ key, name }: Folder): Promise<void> {
  const cost = 1 + (await db.members.where({ folder: key }).count())
  if (!(await confirmWrites(cost, `Sync “${name}” with your account?`, 'Sync'))) return
  await engine('folders.setSynced', key, true)
  showUndoable(`“${name}” now syncs with your account`)
}

async function stopSyncing({ key, name }: Folder): Promise<void> {
  await engine('folders.setSynced', key, false)
  showUndoable(`“${name}” no longer syncs. Its copy in your account is left as it is`)
}

async function remove({ key, kind, name }: Folder): Promise<void> {
  const folders = useFolders()
  const ads = kind === 'ads' ? ' Its ads stay in your library.' : ''
  const text = folders.isSynced(key)
    ? `It is deleted here and in your account, also for anyone it is shared with.${ads}`
    : `It is deleted on this computer only, and the copy in your account will be mirrored again.${ads}`
  const isOnServer = folders.isSynced(key) || folders.standingOf(key)?.state === 'detached'
  if (isOnServer && !(await confirm({ title: `Delete “${name}”?`, text, action: 'Delete', danger: true })))
    return
  await engine('folders.delete', key)
  if (router.currentRoute.value.params.id === key) await router.push('/library')
  showUndoable(`Deleted “${name}”.${ads}`)
}

/** Ways to pass on the ads of a folder, or of a board's folders. */
export function handOverMenu(name: string, folders: string[]): MenuItem[] {
  const ads = (): Promise<AdKey[]> => engine('find.keys', { filters: { folder: { any: folders } } })
  return [
    { label: 'Export…', icon: FolderOutput, run: async () => exportAds(await ads(), name, folders) },
    { label: 'Make a brief', icon: FileText, run: async () => briefFromAds(await ads(), name) },
  ].map((item) => ({ ...item, group: 1, disabled: folders.length === 0 }))
}

export function folderMenu(folder: Folder): MenuItem[] {
  const folders = useFolders()
  const syncing: MenuItem[] = folders.isSynced(folder.key)
    ? [
        { label: 'Sync now', icon: RefreshCw, run: () => engine('sync.now', folder.key) },
        { label: 'Keep on this computer only', icon: Laptop, run: () => stopSyncing(folder) },
      ]
    : [
        {
          label: 'Sync with my account',
          icon: Cloud,
          disabled: !folders.status?.canSync,
          run: () => startSyncing(folder),
        },
      ]
  return [
    folder.kind === 'ads'
      ? { label: 'Add ads by link…', icon: Link, run: () => pasteInto(folder) }
      : { label: 'Add brands…', icon: Plus, run: () => pasteInto(folder) },
    { label: 'Rename…', icon: Pencil, shortcut: 'F2', run: () => rename(folder) },
    {
      label: 'Download ads…',
      icon: Download,
      group: 1,
      run: () => downloadAds({ name: folder.name, folders: [folder.key] }),
    },
    ...(folder.kind === 'ads'
      ? handOverMenu(folder.name, [folder.key])
      : [{ label: 'Watch these brands', icon: Radar, group: 1, run: () => watchFolder(folder) }]),
    ...syncing.map((item) => ({ ...item, group: 2 })),
    { label: 'Delete folder', icon: Trash2, group: 3, run: () => remove(folder) },
  ]
}
