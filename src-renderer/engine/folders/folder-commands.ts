import { AppError } from '@contract/failure'
import type { Change } from '@contract/journal'
import type { FolderKind } from '@contract/records/collections'
import { maxFolderNameLength } from '@contract/service/limits'
import type { Folder } from '@contract/tables/folders'
import { combine } from '../core/changes'
import type { Engine } from '../core/engine'
import { toggleStep } from '../core/history'
import type { Sync } from './start-sync'
import {
  deleteFolder,
  renameFolder,
  restoreFolder,
  resumeSyncing,
  startSyncing,
  stopSyncing,
  type Deleted,
  type Stopped,
} from './sync/edits'
import { isSyncing } from './sync/ledger'

export interface FolderCommands {
  /** It is synced if that is wished and the account has collections. Gives its key. */
  'folders.create': (kind: FolderKind, name: string, synced: boolean) => Promise<string>
  'folders.rename': (folder: string, name: string) => Promise<void>
  /** Also on the server, so the user must have confirmed it. */
  'folders.delete': (folder: string) => Promise<void>
  'folders.setSynced': (folder: string, synced: boolean) => Promise<void>
}

export function folderCommands({ db, write, history }: Engine, { ledger, owner }: Sync): FolderCommands {
  /** Changes a folder, if it is still there. */
  function change(key: string, plan: (folder: Folder) => Change | Promise<Change>): Promise<void> {
    return write(() => {
      const folder = ledger.folders.get(key)
      return folder && plan(folder)
    })
  }

  function checked(folder: Folder, typed: string): string {
    const name = typed.trim()
    if (!name || name.length > maxFolderNameLength)
      throw new AppError('invalid_input', `A folder’s name has 1 to ${maxFolderNameLength} characters.`)
    if (
      [...ledger.folders.values()].some(
        (each) => each.key !== folder.key && each.kind === folder.kind && each.name === name,
      )
    )
      throw new AppError('invalid_input', `You already have a folder named “${name}”. Choose another name.`)
    return name
  }

  const rename = (key: string, name: string): Promise<void> =>
    change(key, (folder) => renameFolder(ledger, folder, checked(folder, name), Date.now()))

  /** The two directions of syncing a folder. */
  function syncing(key: string): Record<'start' | 'stop', () => Promise<void>> {
    let stopped: Stopped | undefined
    return {
      start: () =>
        change(key, async (folder) => {
          if (isSyncing(ledger.mirrors.get(key))) return {}
          const items = (await db.members.where({ folder: key }).sortBy('addedAt')).map(({ item }) => item)
          if (stopped) return resumeSyncing(ledger, folder, items, stopped, Date.now())
          const account = owner()
          if (!account)
            throw new AppError('not_connected', 'Connect an account that has folders to sync this one.')
          return startSyncing(ledger, folder, items, account, Date.now())
        }),
      stop: () =>
        change(key, () => {
          const mirror = ledger.mirrors.get(key)
          if (!isSyncing(mirror)) return {}
          stopped = { mirror, intents: ledger.intentsOf(key) }
          return stopSyncing(ledger, key, 'detached')
        }),
    }
  }

  /** The two directions of deleting a folder. */
  function deletion(key: string, confirmed: boolean): Record<'remove' | 'restore', () => Promise<void>> {
    let deleted: Deleted | undefined
    return {
      remove: () =>
        change(key, async (folder) => {
          const mirror = ledger.mirrors.get(key)
          deleted = { folder, mirror, members: await db.members.where({ folder: key }).toArray() }
          return deleteFolder(ledger, deleted, Date.now(), confirmed)
        }),
      restore: () => write(() => deleted && restoreFolder(ledger, deleted, Date.now())),
    }
  }

  return {
    'folders.create': async (kind, name, synced) => {
      const key = crypto.randomUUID()
      await write(() => {
        const unnamed: Folder = { key, kind, name, createdAt: Date.now() }
        const folder = { ...unnamed, name: checked(unnamed, name) }
        const account = synced ? owner() : undefined
        return combine(
          { put: { folders: [folder] } },
          account ? startSyncing(ledger, folder, [], account, Date.now()) : {},
        )
      })
      const { remove, restore } = deletion(key, false)
      history.record(toggleStep('New folder', remove, restore))
      return key
    },
    'folders.rename': async (key, name) => {
      const before = ledger.folders.get(key)?.name ?? name
      await rename(key, name)
      history.record(
        toggleStep(
          'Rename folder',
          () => rename(key, before),
          () => rename(key, name),
        ),
      )
    },
    'folders.delete': async (key) => {
      const { remove, restore } = deletion(key, true)
      await remove()
      history.record(toggleStep('Delete folder', restore, remove))
    },
    'folders.setSynced': async (key, synced) => {
      const { start, stop } = syncing(key)
      await (synced ? start() : stop())
      history.record(
        synced ? toggleStep('Sync folder', stop, start) : toggleStep('Stop syncing', start, stop),
      )
    },
  }
}
