// What a look at the server means for the ledger and the folders. Only a folder's own GET decides what is in it.
import type { Change } from '@contract/journal'
import type { FolderKind, ServerFolder, ServerItem } from '@contract/records/collections'
import {
  memberKey,
  type Intent,
  type Mirror,
  type SavedItem,
  type ServerLink,
} from '@contract/tables/folders'
import { combine } from '../../core/changes'
import type { Owner } from './edits'
import { namedItem } from './items'
import { savedKey, withoutDoubt, type Ledger } from './ledger'
import { obstacleTo } from './obstacles'

/** The server's folders of one kind that no mirror stands for. */
function unmirrored(
  ledger: Ledger,
  account: string,
  kind: FolderKind,
  listed: readonly ServerFolder[],
): ServerFolder[] {
  const mirrors = [...ledger.mirrors.values()].filter(
    (each) => each.account === account && each.kind === kind,
  )
  const known = new Set(mirrors.map((mirror) => mirror.serverId))
  return [...new Map(listed.map((folder) => [folder.id, folder])).values()].filter(({ id }) => !known.has(id))
}

/** The folder that a create has made already, or that a 409 was about. A name alone may be that of someone else's. */
function twinOf(intent: Intent, name: string, candidates: readonly ServerFolder[]): ServerFolder | undefined {
  const clashed = intent.refused?.code === 'swipe_folder_name_taken'
  return (
    candidates.find((each) => each.name === intent.sentName) ??
    candidates.find((each) => clashed && each.name === name) ??
    candidates.find((each) => clashed && each.name.localeCompare(name, 'en', { sensitivity: 'accent' }) === 0)
  )
}

export function mirrorNewFolders(
  ledger: Ledger,
  owner: Owner & Pick<Mirror, 'kind' | 'viaBoard'>,
  listed: readonly ServerFolder[],
  now: number,
): Change {
  const found = unmirrored(ledger, owner.account, owner.kind, listed).map((folder) => ({
    ...folder,
    key: crypto.randomUUID(),
  }))
  return {
    put: {
      folders: found.map(({ key, name }) => ({ key, kind: owner.kind, name, createdAt: now })),
      mirrors: found.map(({ key, id }) => ({ key, ...owner, serverId: id })),
    },
  }
}

/** A list only ever adds folders: one that is missing from it may be shared, or the list may be wrong. */
export function mergeList(
  ledger: Ledger,
  owner: Owner,
  kind: FolderKind,
  listed: readonly ServerFolder[],
  now: number,
): Change {
  let candidates = unmirrored(ledger, owner.account, kind, listed)
  const creations = ledger.mirrorsOf(owner.account, kind).flatMap((mirror) => {
    const intent = ledger.intents.get(mirror.key)
    const name = ledger.folders.get(mirror.key)?.name
    return intent?.action === 'create' && name !== undefined ? [{ mirror, intent, name }] : []
  })
  // A folder that went out under a name has the first claim to it.
  creations.sort((a, b) => Number(!a.intent.sentName) - Number(!b.intent.sentName))

  const adoptions = creations.map(({ mirror, intent, name }): Change => {
    const twin = twinOf(intent, name, candidates)
    if (!twin) return { put: { intents: intent.unsure ? [withoutDoubt(intent)] : [] } }
    candidates = candidates.filter((each) => each !== twin)
    const renamedSince = twin.name === intent.sentName && twin.name !== name
    return {
      del: { intents: [intent.key] },
      put: {
        mirrors: [{ ...mirror, serverId: twin.id }],
        intents: renamedSince ? [{ ...withoutDoubt(intent), action: 'rename' }] : [],
      },
    }
  })
  // The answer to a create that is about to go will tell whether the folder with its name is the same one.
  const undecided = creations.filter(({ intent }) => !obstacleTo(ledger, intent, owner.account, now))
  const others = candidates.filter((each) => !undecided.some(({ name }) => name === each.name))
  return combine(...adoptions, mirrorNewFolders(ledger, { ...owner, kind }, others, now))
}

/** Records what item ids stand for, and shows each item in every folder that holds it. */
export function identify(
  ledger: Ledger,
  { account, kind }: Pick<Mirror, 'account' | 'kind'>,
  found: readonly Pick<SavedItem, 'itemId' | 'item' | 'unresolved' | 'brand'>[],
): Change {
  const owner = { account, kind }
  const mirrors = ledger.mirrorsOf(account, kind)
  const members = found.flatMap(({ itemId, item }) => {
    if (item === undefined || ledger.saved(owner, itemId)?.item !== undefined) return []
    return mirrors.flatMap(({ key }) => {
      const link = ledger.linksOf(key).get(itemId)
      return link && !ledger.intents.has(memberKey(key, item))
        ? ledger.memberFor(key, item, link.addedAt)
        : []
    })
  })
  const savedItems = found.map((each) => ({
    ...each,
    ...owner,
    key: savedKey(owner, each.itemId),
    item: ledger.saved(owner, each.itemId)?.item ?? each.item,
  }))
  return { put: { savedItems, members } }
}

export interface Listing {
  name: string
  items: readonly ServerItem[]
  /** The keys of intents and links that were being written while the listing was on its way: it may be wrong about them. */
  touched: ReadonlySet<string>
  /** The ads of the listing that the library has a record of, which need no resolving. */
  keptAds: ReadonlySet<string>
}

/** Merges a folder's content item by item: the server's changes apply wherever the user has none of their own waiting. */
export function mergeListing(
  ledger: Ledger,
  mirror: Mirror,
  { name, items, touched, keptAds }: Listing,
  now: number,
): Change {
  const { key: folder, kind } = mirror
  const before = ledger.linksOf(folder)
  const listed = new Set(items.map(({ itemId }) => itemId))
  const isTouched = (id: string | undefined): boolean =>
    id !== undefined && touched.has(memberKey(folder, id))
  const isWanted = (item: string): boolean => ledger.intents.has(memberKey(folder, item))

  const recognised = new Map<string, { itemId: string; item: string }>()
  const arrived: ServerLink[] = []
  for (const entry of items) {
    const { itemId, addedAt = now } = entry
    if (isTouched(itemId)) continue
    if (!before.has(itemId)) arrived.push({ key: memberKey(folder, itemId), folder, itemId, addedAt })
    if (ledger.saved(mirror, itemId)?.item !== undefined) continue
    const item = namedItem(kind, entry) ?? (kind === 'ads' ? undefined : `saved:${itemId}`)
    if (item !== undefined && (kind !== 'ads' || keptAds.has(item) || ledger.dropped.has(item)))
      recognised.set(itemId, { itemId, item })
  }
  const left = [...before.values()].filter(({ itemId }) => !listed.has(itemId) && !isTouched(itemId))

  const itemOf = ({ itemId }: ServerLink): string | undefined =>
    ledger.saved(mirror, itemId)?.item ?? recognised.get(itemId)?.item
  const shown = arrived.flatMap((link) => {
    const item = itemOf(link)
    return item === undefined || isWanted(item) ? [] : ledger.memberFor(folder, item, link.addedAt)
  })
  const leftIds = new Set(left.map(({ itemId }) => itemId))
  const hidden = left.flatMap((link) => {
    const item = itemOf(link)
    if (item === undefined || isWanted(item)) return []
    return ledger.idsIn(mirror, item).every((itemId) => leftIds.has(itemId)) ? [memberKey(folder, item)] : []
  })

  const settled = ledger.intentsOf(folder).filter((intent) => intent.unsure && !touched.has(intent.key))
  return combine(
    { del: { serverLinks: left.map((link) => link.key), members: hidden } },
    identify(ledger, mirror, [...recognised.values()]),
    { put: { serverLinks: arrived, members: shown, intents: settled.map(withoutDoubt) } },
    touched.has(folder) ? {} : mergeName(ledger, mirror, name),
  )
}

function mergeName(ledger: Ledger, mirror: Mirror, name: string): Change {
  const folder = ledger.folders.get(mirror.key)
  const follows = folder && folder.name !== name && ledger.intents.get(mirror.key)?.action !== 'rename'
  return {
    put: {
      mirrors: mirror.serverName === name ? [] : [{ ...mirror, serverName: name }],
      folders: follows ? [{ ...folder, name }] : [],
    },
  }
}

/** Shows ads that were emptied from the trash and have been kept again in the folders that still hold them on the server. */
export function refile(ledger: Ledger, ads: readonly string[], now: number): Change {
  const members = [...ledger.mirrors.values()].flatMap((mirror) =>
    ads
      .filter(
        (ad) =>
          ledger.folders.has(mirror.key) &&
          ledger.idsIn(mirror, ad).length > 0 &&
          !ledger.intents.has(memberKey(mirror.key, ad)),
      )
      .flatMap((ad) => ledger.memberFor(mirror.key, ad, now)),
  )
  return { put: { members } }
}
