import type { FolderKind } from '../records/collections'

export interface Folder {
  /** A random id of this library's own, which stays the same whatever happens on the server. */
  key: string
  kind: FolderKind
  name: string
  createdAt: number
}

/** An item in a folder, as the user sees it. */
export interface Member {
  /** See `memberKey`. */
  key: string
  folder: string
  /** In an ads folder, the ad's key. */
  item: string
  addedAt: number
}

export function memberKey(folder: string, item: string): string {
  return `${folder} ${item}`
}

export interface FolderTables {
  folders: Folder
  members: Member
}
