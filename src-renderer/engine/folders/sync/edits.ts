// What the user's edits write. Each states only what is now wanted; `tidy` drops what the server already agrees with.
import type { Change } from '@contract/journal'
import {
  memberKey,
  type Folder,
  type Intent,
  type Member,
  type Mirror,
  type SyncAccount,
} from '@contract/tables/folders'
import { combine } from '../../core/changes'
import { isSyncing, type Ledger } from './ledger'

type Known = Pick<Ledger, 'mirrors' | 'intents'>

/** Whose a newly synced folder is. */
export type Owner = Pick<Mirror, 'account' | 'device'>

/** The user's own files have no place on the server. */
export function canBeSent(item: string): boolean {
  return !item.startsWith('local:')
}

function itemIntents(
  { mirrors, intents }: Known,
  items: readonly string[],
  wish: Pick<Intent, 'folder' | 'action' | 'at' | 'after'>,
): Intent[] {
  if (!isSyncing(mirrors.get(wish.folder))) return []
  return items.filter(canBeSent).map((item) => {
    const key = memberKey(wish.folder, item)
    return { key, item, ...wish, unsure: intents.get(key)?.unsure }
  })
}

/** `items` are not in the folder yet. */
export function addItems(known: Known, folder: string, items: readonly string[], at: number): Change {
  return {
    put: {
      members: items.map((item) => ({ key: memberKey(folder, item), folder, item, addedAt: at })),
      intents: itemIntents(known, items, { folder, action: 'add', at }),
    },
  }
}

/** `items` are in the folder. When they are moving to a synced one, the server keeps them here until it has them there. */
export function removeItems(
  known: Known,
  folder: string,
  items: readonly string[],
  at: number,
  movingTo?: string,
): Change {
  const after = movingTo !== undefined && isSyncing(known.mirrors.get(movingTo)) ? movingTo : undefined
  return {
    del: { members: items.map((item) => memberKey(folder, item)) },
    put: { intents: itemIntents(known, items, { folder, action: 'remove', at, after }) },
  }
}

export function renameFolder({ mirrors, intents }: Known, folder: Folder, name: string, at: number): Change {
  const { key } = folder
  const mirror = mirrors.get(key)
  const earlier = intents.get(key)
  const intent: Intent = {
    key,
    folder: key,
    action: mirror?.serverId ? 'rename' : 'create',
    at,
    unsure: earlier?.unsure,
    sentName: earlier?.unsure && earlier.sentName,
  }
  return { put: { folders: [{ ...folder, name }], intents: isSyncing(mirror) ? [intent] : [] } }
}

/** Forgets what is known of a folder's content on the server, and its unsent changes. */
export function forgetServerState(ledger: Ledger, folder: string): Change {
  return {
    del: {
      serverLinks: [...ledger.linksOf(folder).values()].map((link) => link.key),
      intents: ledger.intentsOf(folder).map((intent) => intent.key),
    },
  }
}

export function forgetMirror(ledger: Ledger, folder: string): Change {
  return combine(forgetServerState(ledger, folder), { del: { mirrors: [folder] } })
}

/** Makes a folder synced. One that was synced with this account before joins its old copy: both sides' items stay. */
export function startSyncing(
  ledger: Ledger,
  folder: Folder,
  items: readonly string[],
  owner: Owner,
  at: number,
): Change {
  const { key, kind } = folder
  const before = ledger.mirrors.get(key)
  const { serverId, viaBoard, viewOnly }: Partial<Mirror> =
    before?.ended === 'detached' && before.account === owner.account ? before : {}
  const mirror: Mirror = { key, kind, ...owner, serverId, viaBoard, viewOnly }
  const intents = itemIntents({ mirrors: new Map([[key, mirror]]), intents: new Map() }, items, {
    folder: key,
    action: 'add',
    at,
  })
  if (!serverId) intents.push({ key, folder: key, action: 'create', at })
  else if (before?.serverName !== folder.name) intents.push({ key, folder: key, action: 'rename', at })
  return combine(forgetServerState(ledger, key), { put: { mirrors: [mirror], intents } })
}

/** The folder stays with all its items, and the server's copy is left alone. */
export function stopSyncing(ledger: Ledger, folder: string, ended: Mirror['ended']): Change {
  const mirror = ledger.mirrors.get(folder)
  if (!mirror?.serverId) return forgetMirror(ledger, folder)
  return combine(forgetServerState(ledger, folder), { put: { mirrors: [{ ...mirror, ended }] } })
}

/** A folder's tie to its account, as it was when the user took it off sync. */
export interface Stopped {
  mirror: Mirror
  intents: Intent[]
}

/** Takes back `stopSyncing`. The folder returns to its own account, whichever is connected now. */
export function resumeSyncing(
  ledger: Ledger,
  folder: Folder,
  items: readonly string[],
  { mirror: { account, device }, intents }: Stopped,
  at: number,
): Change {
  const shown = new Set(items)
  const unsent = intents.filter(({ item, action }) => item && shown.has(item) === (action === 'add'))
  return combine(startSyncing(ledger, folder, items, { account, device }, at), { put: { intents: unsent } })
}

/** A deleted folder, as far as is needed to bring it back. */
export interface Deleted {
  folder: Folder
  members: Member[]
  mirror?: Mirror
}

/** The mirror stays until the server has agreed, and the server is not asked until the user has confirmed it. */
export function deleteFolder(
  ledger: Ledger,
  { folder: { key }, members, mirror }: Deleted,
  at: number,
  confirmed: boolean,
): Change {
  const rows: Change = { del: { folders: [key], members: members.map((member) => member.key) } }
  if (!isSyncing(mirror) || !mirror.serverId) return combine(rows, forgetMirror(ledger, key))

  const awaits = confirmed ? undefined : 'unconfirmed'
  // Nothing else would say that the user's own files were in it, should it come back. A deleted folder sends no adds.
  const ownFiles = members
    .filter(({ item }) => !canBeSent(item))
    .map(({ addedAt, ...member }): Intent => ({ ...member, action: 'add', at: addedAt }))
  return combine(rows, {
    put: { intents: [{ key, folder: key, action: 'delete', at, awaits }, ...ownFiles] },
  })
}

/** The folder as the server has it, with the user's unsent changes on top. For when it is not to be deleted after all. */
export function undelete(ledger: Ledger, key: string, now: number): Change {
  const mirror = ledger.mirrors.get(key)
  if (!mirror || ledger.folders.has(key)) return {}
  const intents = ledger.intentsOf(key)
  const changed = new Set(intents.map(({ item }) => item))
  const held = [...ledger.linksOf(key).values()].flatMap(({ itemId, addedAt }) => {
    const item = ledger.saved(mirror, itemId)?.item
    return item && !changed.has(item) ? ledger.memberFor(key, item, addedAt) : []
  })
  const added = intents.flatMap(({ action, item, at }) =>
    action === 'add' && item ? ledger.memberFor(key, item, at) : [],
  )
  const folder = { key, kind: mirror.kind, name: mirror.serverName ?? 'Folder', createdAt: now }
  const ownFiles = intents.flatMap((intent) => (intent.item && !canBeSent(intent.item) ? intent.key : []))
  return { del: { intents: ownFiles }, put: { folders: [folder], members: [...held, ...added] } }
}

/** Takes back a deletion. Once that may have reached the server, the folder is made there anew. */
export function restoreFolder(ledger: Ledger, { folder, members, mirror }: Deleted, at: number): Change {
  if (ledger.folders.has(folder.key)) return {}
  const rows: Change = { put: { folders: [folder], members } }
  if (!mirror) return rows
  if (mirror.ended) {
    // Two folders must never stand for one on the server: renaming or deleting either would hit both.
    const isMirroredAgain = [...ledger.mirrors.values()].some(
      ({ account, kind, serverId }) =>
        account === mirror.account && kind === mirror.kind && serverId === mirror.serverId,
    )
    return combine(rows, { put: { mirrors: isMirroredAgain ? [] : [mirror] } })
  }

  const deletion = ledger.intents.get(folder.key)
  if (deletion && !deletion.unsure)
    return combine(undelete(ledger, folder.key, at), rows, renameFolder(ledger, folder, folder.name, at))
  const items = members.map((member) => member.item)
  return combine(
    rows,
    startSyncing(ledger, folder, items, { account: mirror.account, device: mirror.device }, at),
  )
}

/** Marks the changes that another computer left unsent, and makes this one the maker of any further ones. */
export function claimMirrors(ledger: Ledger, device: string): Change {
  const theirs = [...ledger.mirrors.values()].filter((mirror) => mirror.device !== device)
  const keys = new Set(theirs.map((mirror) => mirror.key))
  const left = [...ledger.intents.values()].filter((intent) => keys.has(intent.folder))
  return {
    put: {
      mirrors: theirs.map((mirror) => ({ ...mirror, device })),
      intents: left.map((intent) => ({ ...intent, awaits: intent.awaits ?? 'foreign' })),
    },
  }
}

export function changeAccount(
  ledger: Ledger,
  userId: string,
  changed: (account: SyncAccount) => Partial<SyncAccount>,
): Change {
  const account = ledger.syncAccounts.get(userId)
  return account ? { put: { syncAccounts: [{ ...account, ...changed(account) }] } } : {}
}
