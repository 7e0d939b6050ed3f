import type { Change } from '@contract/journal'
import type { FolderKind } from '@contract/records/collections'
import type { Tables } from '@contract/tables'
import {
  memberKey,
  type Intent,
  type Member,
  type Mirror,
  type SavedItem,
  type ServerLink,
  type SyncAccount,
} from '@contract/tables/folders'

export const ledgerTables = [
  'folders',
  'mirrors',
  'serverLinks',
  'savedItems',
  'intents',
  'syncAccounts',
  'boards',
  'dropped',
] as const

type Owner = Pick<Mirror, 'account' | 'kind'>

export function savedKey({ account, kind }: Owner, id: string): string {
  return `${account} ${kind} ${id}`
}

export function isSyncing(mirror: Mirror | undefined): mirror is Mirror {
  return mirror !== undefined && !mirror.ended
}

export function withoutDoubt(intent: Intent): Intent {
  return { ...intent, unsure: undefined, sentName: undefined }
}

/**
 * All that sync decides by, in memory and in step with the journal: the last known server state and the unsent
 * changes. Members are not in it. In a synced folder they are the server's items with the intents played on top.
 */
export class Ledger {
  readonly folders = new Map<string, Tables['folders']>()
  readonly mirrors = new Map<string, Mirror>()
  readonly serverLinks = new Map<string, ServerLink>()
  readonly savedItems = new Map<string, SavedItem>()
  readonly intents = new Map<string, Intent>()
  readonly syncAccounts = new Map<string, SyncAccount>()
  readonly boards = new Map<string, Tables['boards']>()
  readonly dropped = new Map<string, Tables['dropped']>()
  /** Grows with every change, so that what was worked out from the ledger can be reused until then. */
  version = 0
  private remembered = { version: 0, values: new Map<string, unknown>() }
  private readonly linksByFolder = new Map<string, Map<string, ServerLink>>()
  private readonly idsByItem = new Map<string, Set<string>>()

  apply({ put = {}, del = {} }: Change): void {
    for (const key of del.serverLinks ?? []) {
      const link = this.serverLinks.get(key)
      if (link) this.linksByFolder.get(link.folder)?.delete(link.itemId)
    }
    for (const link of put.serverLinks ?? []) {
      const links = this.linksByFolder.get(link.folder) ?? new Map<string, ServerLink>()
      this.linksByFolder.set(link.folder, links.set(link.itemId, link))
    }
    for (const saved of put.savedItems ?? []) {
      const before = this.savedItems.get(saved.key)?.item
      if (before) this.idsByItem.get(savedKey(saved, before))?.delete(saved.itemId)
      if (!saved.item) continue
      const key = savedKey(saved, saved.item)
      this.idsByItem.set(key, (this.idsByItem.get(key) ?? new Set<string>()).add(saved.itemId))
    }
    for (const table of ledgerTables) {
      const rows: Map<string, { key: string }> = this[table]
      for (const key of del[table] ?? []) if (rows.delete(key)) this.version++
      for (const row of put[table] ?? []) {
        rows.set(row.key, row)
        this.version++
      }
    }
  }

  /** What `work` gives, worked out once for each state of the ledger. */
  remember<Value>(key: string, work: () => Value): Value {
    if (this.remembered.version !== this.version)
      this.remembered = { version: this.version, values: new Map() }
    const { values } = this.remembered
    if (!values.has(key)) values.set(key, work())
    return values.get(key) as Value
  }

  clear(): void {
    for (const table of ledgerTables) this[table].clear()
    this.linksByFolder.clear()
    this.idsByItem.clear()
    this.version++
  }

  /** By item id. */
  linksOf(folder: string): ReadonlyMap<string, ServerLink> {
    return this.linksByFolder.get(folder) ?? new Map()
  }

  saved(owner: Owner, itemId: string): SavedItem | undefined {
    return this.savedItems.get(savedKey(owner, itemId))
  }

  /** The ids under which the account has saved an item, in any folder or none. There can be several. */
  idsOf(owner: Owner, item: string): string[] {
    return [...(this.idsByItem.get(savedKey(owner, item)) ?? [])]
  }

  /** The ids under which the server holds an item in this folder. */
  idsIn(mirror: Mirror, item: string): string[] {
    return this.idsOf(mirror, item).filter((itemId) => this.linksOf(mirror.key).has(itemId))
  }

  /** Items of a folder that have not been looked up yet. */
  strangersIn(mirror: Mirror): string[] {
    return this.remember(`strangers ${mirror.key}`, () =>
      [...this.linksOf(mirror.key).keys()].filter((itemId) => !this.saved(mirror, itemId)),
    )
  }

  intentsOf(folder: string): Intent[] {
    return [...this.intents.values()].filter((intent) => intent.folder === folder)
  }

  /** An account's folders that sync and that the user has not deleted. */
  mirrorsOf(account: string, kind?: FolderKind): Mirror[] {
    return [...this.mirrors.values()].filter(
      (mirror) =>
        mirror.account === account &&
        mirror.kind === (kind ?? mirror.kind) &&
        !mirror.ended &&
        this.folders.has(mirror.key),
    )
  }

  lastAccount(): SyncAccount | undefined {
    return this.remember(
      'last account',
      () => [...this.syncAccounts.values()].sort((a, b) => b.connectedAt - a.connectedAt)[0],
    )
  }

  /** The row that shows an item which sync has found in a folder. What was emptied from the trash gets none. */
  memberFor(folder: string, item: string, addedAt: number): Member[] {
    return this.dropped.has(item) ? [] : [{ key: memberKey(folder, item), folder, item, addedAt }]
  }
}
