import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { FolderKind } from '@contract/records/collections'
import type { Folder } from '@contract/tables/folders'
import { db } from '@renderer/app/links/engine'
import { useLive, usePreference, useSignal } from '@renderer/app/links/live'
import { useSession } from '@renderer/app/session'
import { syncPaused, syncStatus } from '@renderer/engine/folders/status'
import type { ChangeGroup, FolderStanding } from '@renderer/engine/folders/sync/standing'

const byName = new Intl.Collator(undefined, { numeric: true })

/** Every folder and board, and how sync stands with them. */
export const useFolders = defineStore('folders', () => {
  const session = useSession()
  const all = useLive(async () => (await db.folders.toArray()).sort((a, b) => byName.compare(a.name, b.name)))
  const boards = useLive(() => db.boards.toArray())
  const status = useSignal(syncStatus)
  const paused = usePreference(syncPaused)
  const standingOf = (key: string): FolderStanding | undefined => status.value?.folders[key]

  return {
    all,
    boards,
    status,
    paused,
    standingOf,
    ofKind: (kind: FolderKind): Folder[] => all.value?.filter((folder) => folder.kind === kind) ?? [],
    find: (key: string | undefined): Folder | undefined => all.value?.find((folder) => folder.key === key),
    changesOf: (key: string): ChangeGroup[] =>
      status.value?.groups.filter((group) => group.folder === key) ?? [],
    isSynced: (key: string): boolean => !['detached', 'gone', undefined].includes(standingOf(key)?.state),
    /** What waiting changes wait for, when it is more than their turn. */
    standstill: computed((): string | undefined => {
      if (paused.value) return 'sync is resumed'
      if (session.current.library.status !== 'open') return 'this computer can write to the library'
      if (!session.connected) return 'you connect'
      if (!session.online) return 'you are back online'
      return status.value?.trouble && 'the service takes requests again'
    }),
  }
})
