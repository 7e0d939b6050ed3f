import { failedWith } from '@contract/failure'
import { folderKinds, type FolderKind, type ServerItem } from '@contract/records/collections'
import type { Mirror } from '@contract/tables/folders'
import type { Line } from './host'
import type { Ledger } from './ledger'
import {
  closeSearch,
  continueSearch,
  listFolders,
  pollBoard,
  pollFolder,
  undescribed,
  type Linked,
} from './reads'
import type { Rota } from './rota'
import type { Search } from './route'

/** Something to do. Its id stays the same when it is tried again. */
export interface Job {
  id: string
  run: (line: Line) => Promise<unknown>
}

/** The writes that are on their way, as reading has to know them. */
export interface Traffic {
  /** The keys of their intents. */
  sending: ReadonlySet<string>
  /** A list could show a folder that is being made or deleted, and it would be taken for a new one. */
  isReshaping: (kind: FolderKind) => boolean
  /** Collects the keys of all intents and links that are written until `work` ends. */
  watch: <Result>(work: (touched: ReadonlySet<string>) => Promise<Result>) => Promise<Result>
}

const isLinked = (mirror: Mirror): mirror is Linked => mirror.serverId !== undefined

/** Gives the reads that are called for, the most pressing first. */
export function createReader(
  ledger: Ledger,
  rota: Rota,
  traffic: Traffic,
): (account: string) => Generator<Job> {
  const searches = new Map<string, Search>()
  const hints = new Map<string, string>()

  async function look<Result>(key: string, line: Line, work: () => Promise<Result>): Promise<Result> {
    rota.looked(key, line.now())
    try {
      return await work()
    } catch (error) {
      rota.due.add(key)
      throw error
    }
  }

  async function poll(line: Line, mirror: Linked): Promise<ServerItem[] | undefined> {
    const items = await look(mirror.key, line, () =>
      traffic.watch((touched) => pollFolder(line, mirror, touched)),
    )
    if (!searches.has(mirror.key) && items && needsSearch(mirror))
      searches.set(mirror.key, { items, pages: new Map(), asked: new Set() })
    return items
  }

  /** A brand's record is fetched only when its folder is on screen: nothing is lost by waiting. */
  function needsSearch(mirror: Mirror): boolean {
    return (mirror.kind === 'ads' || mirror.key === rota.open) && undescribed(ledger, mirror).size > 0
  }

  const pollJob = (mirror: Linked): Job => ({
    id: mirror.key,
    run: (line) => poll(line, mirror),
  })

  const searchJob = (mirror: Linked, search: Search): Job => ({
    id: `search ${mirror.key}`,
    run: async (line) => {
      const goesOn = await continueSearch(line, mirror, search).catch((error: unknown) => {
        // Only the folder's own GET can say that it is gone, and a new search begins with one.
        if (failedWith(error, 'swipe_folder_not_found')) searches.delete(mirror.key)
        throw error
      })
      if (goesOn) return
      const items = await poll(line, mirror)
      if (items) await closeSearch(line, mirror, search, items)
      searches.delete(mirror.key)
    },
  })

  const listJob = (kind: FolderKind): Job => ({
    id: kind,
    run: async (line) => {
      const listed = new Map(
        (await look(kind, line, () => listFolders(line, kind))).map((each) => [each.id, each]),
      )
      // The list is only a hint of which folders to read before their turn, and the same hint is taken once.
      for (const { key, serverId, serverName } of ledger.mirrorsOf(line.account, kind).filter(isLinked)) {
        const held = ledger.linksOf(key).size
        const { name, itemCount = held } = listed.get(serverId) ?? {}
        const hint = `${itemCount} ${name ?? ''}`
        if (hint !== hints.get(key) && (name !== serverName || itemCount !== held)) rota.due.add(key)
        hints.set(key, hint)
      }
    },
  })

  return function* jobs(account) {
    const doubts = ledger
      .remember('doubts', () => [...ledger.intents.values()].filter(({ unsure }) => unsure))
      .filter(({ key }) => !traffic.sending.has(key))
    const doubted = new Set(doubts.map((intent) => intent.folder))
    const mirrors = ledger.mirrorsOf(account)
    const listable = folderKinds.filter((kind) => !traffic.isReshaping(kind))
    if (ledger.syncAccounts.get(account)?.noCollections) {
      if (rota.due.has('ads')) yield listJob('ads')
      return
    }

    const linked = mirrors
      .filter(isLinked)
      .sort((a, b) => Number(b.key === rota.open) - Number(a.key === rota.open))
    for (const mirror of linked)
      if (doubted.has(mirror.key) || (mirror.key === rota.open && rota.due.has(mirror.key)))
        yield pollJob(mirror)
    for (const kind of listable)
      if (
        rota.due.has(kind) ||
        mirrors.some((each) => each.kind === kind && !each.serverId && doubted.has(each.key))
      )
        yield listJob(kind)
    for (const mirror of linked) {
      const search = searches.get(mirror.key)
      if (!needsSearch(mirror)) searches.delete(mirror.key)
      else yield search ? searchJob(mirror, search) : pollJob(mirror)
    }
    for (const mirror of linked) if (mirror.serverName === undefined) yield pollJob(mirror)
    for (const mirror of linked) if (rota.due.has(mirror.key)) yield pollJob(mirror)
    for (const { key, account: owner } of ledger.boards.values())
      if (owner === account && rota.due.has(key) && listable.length === folderKinds.length)
        yield { id: key, run: (line) => look(key, line, () => pollBoard(line, key)) }
  }
}
