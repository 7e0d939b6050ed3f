// The requests that read from the server, each followed by the entry that records what it found.
import { failedWith } from '@contract/failure'
import type { Change } from '@contract/journal'
import { splitAdKey } from '@contract/records/ad'
import {
  folderKinds,
  type Board,
  type FolderKind,
  type ServerFolder,
  type ServerItem,
} from '@contract/records/collections'
import { pageSize } from '@contract/service/limits'
import type { Mirror } from '@contract/tables/folders'
import { combine } from '../../core/changes'
import { changeAccount, stopSyncing, type Owner } from './edits'
import type { Line } from './host'
import { namedItem } from './items'
import type { Ledger } from './ledger'
import { identify, mergeList, mergeListing, mirrorNewFolders } from './merge'
import { nextLookup, notFound, type Search } from './route'

export type Linked = Mirror & { serverId: string }

export async function listFolders(
  { ask, write, ledger, account, device, now }: Line,
  kind: FolderKind,
): Promise<ServerFolder[]> {
  const listed: ServerFolder[] = []
  for (let page = 1, more = true; more; page++) {
    const reply = await ask({ endpoint: 'folders.list', params: { kind, page, page_size: pageSize } })
    listed.push(...reply.folders)
    more = reply.paging.more
  }
  await write(() =>
    combine(
      mergeList(ledger, { account, device }, kind, listed, now()),
      ledger.syncAccounts.get(account)?.noCollections
        ? changeAccount(ledger, account, () => ({ noCollections: undefined }))
        : {},
    ),
  )
  return listed
}

/** Writes a change to a folder, unless the user has deleted or untied it while the request was out. */
function writeTo(
  { write, ledger }: Line,
  { key, serverId }: Linked,
  plan: (mirror: Mirror) => Change,
): Promise<void> {
  return write(() => {
    const mirror = ledger.mirrors.get(key)
    return mirror?.serverId === serverId && !mirror.ended && ledger.folders.has(key) ? plan(mirror) : {}
  })
}

/** Reads a folder's own GET, and gives its items unless it is gone. */
export async function pollFolder(
  line: Line,
  polled: Linked,
  touched: ReadonlySet<string>,
): Promise<ServerItem[] | undefined> {
  const { ledger } = line
  const { kind, serverId } = polled
  try {
    const { name, items } = await line.ask({ endpoint: 'folders.get', params: { kind, folder_id: serverId } })
    const guesses = kind === 'ads' ? items.filter(({ itemId }) => !ledger.saved(polled, itemId)?.item) : []
    const keptAds = await line.keptAmong(guesses.flatMap((entry) => namedItem(kind, entry) ?? []))
    await writeTo(line, polled, (mirror) =>
      mergeListing(ledger, mirror, { name, items, touched, keptAds }, line.now()),
    )
    return items
  } catch (error) {
    if (!failedWith(error, 'swipe_folder_not_found')) throw error
    await writeTo(line, polled, ({ key }) => stopSyncing(ledger, key, 'gone'))
    return undefined
  }
}

const isLink = (item: string | undefined): item is string =>
  item !== undefined && splitAdKey(item).source === 'url'

/** The item ids of a folder that the service has not been asked to describe: unknown ads, saved links and brands. */
export function undescribed(ledger: Ledger, mirror: Mirror): ReadonlySet<string> {
  const isUndescribed = (itemId: string): boolean => {
    const saved = ledger.saved(mirror, itemId)
    if (!saved) return true
    return (
      !saved.unresolved &&
      (mirror.kind === 'ads' ? isLink(saved.item) : !saved.brand || saved.outdated === true)
    )
  }
  return ledger.remember(
    `undescribed ${mirror.key}`,
    () => new Set([...ledger.linksOf(mirror.key).keys()].filter(isUndescribed)),
  )
}

async function recordAds(
  line: Line,
  mirror: Linked,
  joined: readonly { itemId: string; key: string }[],
): Promise<void> {
  const { ledger } = line
  for (const { itemId, key } of joined) {
    const item = ledger.saved(mirror, itemId)?.item
    if (isLink(item)) await line.mergeAds(item, key)
  }
  await writeTo(line, mirror, () => {
    const fresh = joined.filter(
      ({ itemId }) => ledger.linksOf(mirror.key).has(itemId) && !ledger.saved(mirror, itemId)?.item,
    )
    return identify(
      ledger,
      mirror,
      fresh.map(({ itemId, key }) => ({ itemId, item: key })),
    )
  })
}

/** Reads one page of a resolve call, and gives the item ids on it. */
async function resolvePage(line: Line, mirror: Linked, page: number): Promise<string[]> {
  const { kind, serverId: folder_id } = mirror
  const paging = { folder_id, page, page_size: pageSize }
  if (kind === 'ads') {
    const { saved } = await line.ask({ endpoint: 'folders.ads', params: paging })
    await recordAds(line, mirror, saved)
    return saved.map(({ itemId }) => itemId)
  }
  const { saved } = await line.ask({ endpoint: 'folders.brands', params: { kind, ...paging } })
  await writeTo(line, mirror, () => {
    const known = saved.filter(({ itemId }) => line.ledger.saved(mirror, itemId))
    return identify(
      line.ledger,
      mirror,
      known.map(({ itemId, brand, unresolved }) => ({ itemId, brand, unresolved })),
    )
  })
  return saved.map(({ itemId }) => itemId)
}

/** Makes the next request of a search, and says whether there was one. */
export async function continueSearch(line: Line, mirror: Linked, search: Search): Promise<boolean> {
  const next = nextLookup(search, undescribed(line.ledger, mirror))
  if (!next) return false
  if ('page' in next) {
    search.pages.set(next.page, await resolvePage(line, mirror, next.page))
    return true
  }
  const { itemId, platform = 'meta', adId = '' } = next.ad
  try {
    const { key } = await line.ask({ endpoint: `${platform}.ad`, params: { id: adId } })
    await recordAds(line, mirror, [{ itemId, key }])
  } catch (error) {
    if (!failedWith(error, 'ad_not_found')) throw error
  }
  search.asked.add(itemId)
  return true
}

/** Remembers what a search did not find, so that no later sync pays for it again. */
export function closeSearch(
  line: Line,
  mirror: Linked,
  search: Search,
  items: readonly ServerItem[],
): Promise<void> {
  return writeTo(line, mirror, () => {
    const missing = notFound(search, items, undescribed(line.ledger, mirror))
    return identify(
      line.ledger,
      mirror,
      missing.map((itemId) => ({ itemId, unresolved: 'not_indexed' })),
    )
  })
}

/** Keeps a board and mirrors its folders, which may be shared ones that no list shows. */
export function mergeBoard(ledger: Ledger, owner: Owner, { id, name, sections }: Board, now: number): Change {
  const board = { key: id, account: owner.account, name, sections }
  const isSame = JSON.stringify(ledger.boards.get(id)) === JSON.stringify(board)
  const folders = folderKinds.map((kind) =>
    mirrorNewFolders(
      ledger,
      { ...owner, kind, viaBoard: true },
      sections.filter((section) => section.kind === kind),
      now,
    ),
  )
  return combine({ put: { boards: isSame ? [] : [board] } }, ...folders)
}

export async function pollBoard(
  { ask, write, ledger, account, device, now }: Line,
  id: string,
): Promise<void> {
  try {
    const board = await ask({ endpoint: 'boards.get', params: { board_id: id } })
    await write(() => (ledger.boards.has(id) ? mergeBoard(ledger, { account, device }, board, now()) : {}))
  } catch (error) {
    if (!failedWith(error, 'swipe_board_not_found')) throw error
    await write(() => {
      const board = ledger.boards.get(id)
      return { put: { boards: board && !board.gone ? [{ ...board, gone: true }] : [] } }
    })
  }
}
