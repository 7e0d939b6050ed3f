import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'
import { engine } from '@renderer/app/links/engine'
import type { ItemStanding } from '@renderer/engine/folders/sync/standing'
import { useFolders } from './store'

let onScreen: symbol | undefined

/** Tells sync which folder or board is on screen, so that it is looked at first. */
export function useOnScreen(key: () => string): void {
  const own = Symbol()
  const tell = (open?: string): void => void engine('sync.watch', open).catch(console.error)
  onScreen = own
  watch(key, (open) => tell(open), { immediate: true })
  // The next view is set up before this one goes.
  onScopeDispose(() => onScreen === own && tell())
}

/** How one item of a folder stands with the server. */
export function useItemStanding(
  folder: () => string,
  item: () => string,
): Readonly<ShallowRef<ItemStanding | undefined>> {
  const folders = useFolders()
  const standing = shallowRef<ItemStanding>()
  watch(
    [folder, item, () => folders.status?.revision],
    async ([inFolder, key]) => (standing.value = await engine('folders.itemStanding', inFolder, key)),
    { immediate: true },
  )
  return standing
}
