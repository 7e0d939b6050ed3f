import { Pencil, Trash2 } from '@lucide/vue'
import { createGlobalState } from '@vueuse/core'
import { usePreference } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import { askName } from '@renderer/components/feedback/dialogs'
import type { MenuItem } from '@renderer/components/feedback/menu'
import { showToast } from '@renderer/components/feedback/toasts'
import type { FilterState } from '@renderer/components/filters/filter'
import { smartFolders, type SmartFolder } from '@renderer/engine/find/smart-folders'

export const useSmartFolders = createGlobalState(() => usePreference(smartFolders))

export const smartFolderPath = (id: string): string => `/smart/${id}`

export async function createSmartFolder(search: FilterState): Promise<void> {
  const initial = String(search.q ?? '').slice(0, 100)
  const name = await askName({ title: 'Save as a smart folder', action: 'Save', initial })
  if (!name) return
  const folders = useSmartFolders()
  const id = crypto.randomUUID()
  folders.value = [...folders.value, { id, name, search }]
  await router.push(smartFolderPath(id))
}

export function changeSmartFolder(id: string, change: Partial<SmartFolder>): void {
  const folders = useSmartFolders()
  folders.value = folders.value.map((folder) => (folder.id === id ? { ...folder, ...change } : folder))
}

async function renameSmartFolder({ id, name: initial }: SmartFolder): Promise<void> {
  const name = await askName({ title: 'Rename smart folder', action: 'Rename', initial })
  if (name) changeSmartFolder(id, { name })
}

async function deleteSmartFolder(folder: SmartFolder): Promise<void> {
  const folders = useSmartFolders()
  const place = folders.value.findIndex(({ id }) => id === folder.id)
  if (router.currentRoute.value.path === smartFolderPath(folder.id)) await router.push('/library')
  folders.value = folders.value.filter(({ id }) => id !== folder.id)
  showToast({
    text: `Deleted “${folder.name}”. Its ads are still in your library.`,
    action: { label: 'Undo', run: () => (folders.value = folders.value.toSpliced(place, 0, folder)) },
  })
}

export function smartFolderMenu(folder: SmartFolder): MenuItem[] {
  return [
    { label: 'Rename…', icon: Pencil, run: () => renameSmartFolder(folder) },
    { label: 'Delete', icon: Trash2, run: () => deleteSmartFolder(folder) },
  ]
}
