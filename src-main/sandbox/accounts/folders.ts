import type { FolderKind } from '@contract/records/collections'
import { nextId, type Accounts, type Folder, type FolderItem, type Grant, type Saved } from './accounts'

export type Saving = Omit<Saved, 'id' | 'kind' | 'ownerId'>

export function addFolder(
  accounts: Accounts,
  ownerId: string,
  kind: FolderKind,
  name: string,
  now: number,
): Folder {
  const folder: Folder = {
    id: nextId(accounts),
    shortId: accounts.serial,
    kind,
    ownerId,
    name,
    createdAt: now,
    updatedAt: now,
    items: [],
    grants: {},
  }
  accounts.folders.push(folder)
  return folder
}

export function deleteFolder(accounts: Accounts, id: string): void {
  accounts.folders = accounts.folders.filter((folder) => folder.id !== id)
}

export function savedByOwner(accounts: Accounts, { ownerId, kind }: Folder): Saved[] {
  return accounts.saved.filter((saved) => saved.ownerId === ownerId && saved.kind === kind)
}

/** Saves on behalf of the folder's owner, whoever asks. Caps are the caller's concern. */
export function addItem(accounts: Accounts, folder: Folder, saving: Saving, now: number): FolderItem {
  const { ownerId, kind } = folder
  let saved = accounts.saved.find(
    (each) => each.identity === saving.identity && each.ownerId === ownerId && each.kind === kind,
  )
  if (!saved) accounts.saved.push((saved = { ...saving, id: nextId(accounts), kind, ownerId }))
  const { id } = saved
  let item = folder.items.find((each) => each.saved.id === id)
  if (!item) {
    folder.items.unshift((item = { saved, addedAt: now }))
    folder.updatedAt = now
  }
  return item
}

export function accessTo(accounts: Accounts, folder: Folder, userId: string): Grant | 'owner' | undefined {
  if (folder.ownerId === userId) return 'owner'
  const boards = accounts.boards.filter(({ folderIds }) => folderIds.includes(folder.id))
  const grants = [folder, ...boards].map(({ grants }) => grants[userId])
  return grants.includes('edit') ? 'edit' : grants.find((grant) => grant)
}
