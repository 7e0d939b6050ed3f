import type { Failure } from '../failure'
import type { Brand } from '../records/brand'
import type { Board, FolderKind } from '../records/collections'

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
  /** In an ads folder, the ad's key. In the others a brand id, a page id or a link. */
  item: string
  addedAt: number
}

export function memberKey(folder: string, item: string): string {
  return `${folder} ${item}`
}

/** Ties a folder to one in an account. A folder with no mirror is on this computer only. */
export interface Mirror {
  /** The folder's key. */
  key: string
  kind: FolderKind
  /** The `user_id` that it and its unsent changes belong to. */
  account: string
  /** The computer that its unsent changes were made on. */
  device: string
  /** Absent until the folder exists on the server. */
  serverId?: string
  /** The server's name for it. Absent until its content has been read. */
  serverName?: string
  /** The server refused a change for want of permission. */
  viewOnly?: true
  /** It was reached through a board and may be someone else's, so it can have a cap of its own. */
  viaBoard?: true
  /** It syncs no more: the user said so, or its own GET answered 404. The row stops it from being mirrored anew. */
  ended?: 'detached' | 'gone'
}

/** An item that the server was last known to hold in a folder. */
export interface ServerLink {
  /** `<folder> <itemId>` */
  key: string
  folder: string
  /** The server's id of the saved ad, advertiser or tracked brand. */
  itemId: string
  addedAt: number
}

/** What one of the server's item ids stands for. Like the server's own record, it outlives the item's folders. */
export interface SavedItem {
  /** `<account> <kind> <itemId>` */
  key: string
  account: string
  kind: FolderKind
  itemId: string
  /** As in `Member`. Absent on an ad that the service could not describe. */
  item?: string
  /** Why the service has no record of it. It is not asked again unless the user says so. */
  unresolved?: string
  /** The record of a saved advertiser or tracked brand. */
  brand?: Brand
  /** The user has asked for a fresh record. This one is shown until that comes. */
  outdated?: true
}

/** A change that the server does not have yet. A newer one for the same folder and item replaces it. */
export interface Intent {
  /** The `memberKey` for `add` and `remove`, and the folder's key for the rest. */
  key: string
  folder: string
  action: 'create' | 'rename' | 'delete' | 'add' | 'remove'
  item?: string
  at: number
  /** On the removal that is half of a move: the folder that has to hold the item first. */
  after?: string
  /** A request about this item or folder went out and its effect is not known. */
  unsure?: true
  /** The name that a `create` went out with, by which the folder is found if the reply is lost. */
  sentName?: string
  /** It waits for the user's word: another computer left it unsent, or an undo would delete a server folder. */
  awaits?: 'foreign' | 'unconfirmed'
  /** Why the service will not have it. It stays until the user retries or discards it. */
  refused?: Pick<Failure, 'code' | 'message'>
}

/** A limit that the service has said is reached. */
export interface Cap {
  at: number
  limit?: number
  /** Keys of folders whose items did count when saved elsewhere, which shows them to be someone else's. */
  borrowed?: string[]
}

export interface SyncAccount {
  /** The `user_id`. */
  key: string
  /** When it last became the connected account. New folders go to the latest. */
  connectedAt: number
  /** The service answered `swipe_not_provisioned`. */
  noCollections?: true
  /** By what is capped: `<kind> folders`, `<kind> items`, or the key of a folder reached through a board. */
  caps: Partial<Record<string, Cap>>
}

export interface KeptBoard extends Omit<Board, 'id'> {
  /** The server's id. */
  key: string
  account: string
  /** The service no longer has it. */
  gone?: true
}

export interface FolderTables {
  folders: Folder
  members: Member
  mirrors: Mirror
  serverLinks: ServerLink
  savedItems: SavedItem
  intents: Intent
  syncAccounts: SyncAccount
  boards: KeptBoard
}
