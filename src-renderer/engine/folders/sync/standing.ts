// The state of folders, items and unsent changes, as the user is shown it.
import type { FolderKind } from '@contract/records/collections'
import { writeLimit } from '@contract/service/limits'
import { memberKey, type Intent, type Mirror } from '@contract/tables/folders'
import { canBeSent } from './edits'
import { isSyncing, type Ledger } from './ledger'
import { capOn, obstacleTo, type Obstacle } from './obstacles'
import { bucketOf } from './outbox'

/** What holds a change back, with the service's own reason or the size of the cap where there is one. */
export interface Hold {
  obstacle: Obstacle
  refused?: Intent['refused']
  limit?: number
}

/** Unsent changes of one folder that are alike. */
export interface ChangeGroup {
  id: string
  folder: string
  name: string
  kind: FolderKind
  action: Intent['action']
  count: number
  /** Absent while they only wait for their turn. */
  hold?: Hold
  /** Until the last has been sent, at the service's rate. */
  seconds: number
}

export interface FolderStanding {
  state: 'synced' | 'reading' | 'view-only' | 'other-account' | 'detached' | 'gone'
  /** Items on the server that the service has no record of. */
  unresolved: number
}

export interface Standing {
  /** By folder key. A folder that is not here has never been synced. */
  folders: Partial<Record<string, FolderStanding>>
  groups: ChangeGroup[]
  /** While saved ads are being looked up. */
  mirroring?: { done: number; total: number }
}

export const secondsPerWrite = 60 / writeLimit.perMinute

function holdOn(ledger: Ledger, mirror: Mirror, intent: Intent, now: number): Hold | undefined {
  const obstacle = obstacleTo(ledger, intent, ledger.lastAccount()?.key, now)
  return obstacle && { obstacle, refused: intent.refused, limit: capOn(ledger, mirror, intent, now)?.limit }
}

interface Queued {
  group: ChangeGroup
  intents: Intent[]
}

const inTurn = (a: Intent, b: Intent): number =>
  a.at - b.at || Number(a.action === 'remove') - Number(b.action === 'remove')

/** The unsent changes by group id, oldest first. */
export function groupChanges(ledger: Ledger, now: number): Map<string, Queued> {
  const groups = new Map<string, Queued>()
  const queued = new Map<string, number>()
  for (const intent of [...ledger.intents.values()].sort(inTurn)) {
    const { folder, action } = intent
    const mirror = ledger.mirrors.get(folder)
    // The changes inside a deleted folder are kept only for an undo.
    if (!isSyncing(mirror) || (intent.item !== undefined && !ledger.folders.has(folder))) continue
    const hold = holdOn(ledger, mirror, intent, now)
    const id = `${folder} ${action} ${hold?.obstacle ?? ''} ${hold?.refused?.message ?? ''}`
    const name = ledger.folders.get(folder)?.name ?? mirror.serverName ?? ''
    const found = groups.get(id) ?? {
      group: { id, folder, name, kind: mirror.kind, action, hold, count: 0, seconds: 0 },
      intents: [],
    }
    groups.set(id, found)
    found.group.count = found.intents.push(intent)
    if (hold) continue
    const bucket = bucketOf(mirror, action)
    const place = (queued.get(bucket) ?? 0) + 1
    queued.set(bucket, place)
    // The second half of a move cannot be done before the first.
    const arrival = intent.after === undefined ? 0 : (queued.get(bucketOf(mirror, 'add')) ?? 0)
    found.group.seconds = Math.max(place, arrival) * secondsPerWrite
  }
  return groups
}

function stateOf(ledger: Ledger, mirror: Mirror): FolderStanding['state'] {
  if (mirror.ended) return mirror.ended
  if (mirror.account !== ledger.lastAccount()?.key) return 'other-account'
  if (mirror.serverId && (mirror.serverName === undefined || ledger.strangersIn(mirror).length > 0))
    return 'reading'
  return mirror.viewOnly ? 'view-only' : 'synced'
}

export function describeSync(ledger: Ledger, now: number): Standing {
  const folders: Standing['folders'] = {}
  const mirroring = { done: 0, total: 0 }
  for (const mirror of ledger.mirrors.values()) {
    const itemIds = [...ledger.linksOf(mirror.key).keys()]
    const state = stateOf(ledger, mirror)
    const unresolved = itemIds.filter((itemId) => {
      const saved = ledger.saved(mirror, itemId)
      return saved && !saved.item
    })
    folders[mirror.key] = { state, unresolved: unresolved.length }
    if (mirror.kind !== 'ads' || state === 'other-account' || !ledger.folders.has(mirror.key)) continue
    mirroring.total += itemIds.length
    mirroring.done += itemIds.length - ledger.strangersIn(mirror).length
  }
  const groups = [...groupChanges(ledger, now).values()].map(({ group }) => group)
  return { folders, groups, mirroring: mirroring.done < mirroring.total ? mirroring : undefined }
}

export type ItemStanding =
  | { state: 'local' | 'own-file' | 'synced' | 'view-only' }
  | { state: 'waiting'; seconds: number }
  | { state: 'held'; hold: Hold }

export function describeItem(ledger: Ledger, folder: string, item: string, now: number): ItemStanding {
  const mirror = ledger.mirrors.get(folder)
  if (!isSyncing(mirror)) return { state: 'local' }
  if (!canBeSent(item)) return { state: 'own-file' }
  const intent = ledger.intents.get(memberKey(folder, item))
  if (intent?.action !== 'add') return { state: mirror.viewOnly ? 'view-only' : 'synced' }
  const hold = holdOn(ledger, mirror, intent, now)
  if (hold) return { state: 'held', hold }

  const places = ledger.remember(`places ${mirror.kind}`, () => {
    const inLine = [...groupChanges(ledger, now).values()].filter(
      ({ group }) => group.kind === mirror.kind && group.action === 'add' && !group.hold,
    )
    const inOrder = inLine.flatMap(({ intents }) => intents).sort(inTurn)
    return new Map(inOrder.map(({ key }, at) => [key, at + 1]))
  })
  return { state: 'waiting', seconds: (places.get(intent.key) ?? 1) * secondsPerWrite }
}

/** The requests that putting items into a folder would take now, which is none for those that a cap holds back. */
export function costOfAdding(ledger: Ledger, folder: string, items: readonly string[], now: number): number {
  const mirror = ledger.mirrors.get(folder)
  if (!isSyncing(mirror) || mirror.viewOnly) return 0
  return items.filter((item) => {
    const intent: Intent = { key: memberKey(folder, item), folder, action: 'add', item, at: now }
    return canBeSent(item) && ledger.idsIn(mirror, item).length === 0 && !capOn(ledger, mirror, intent, now)
  }).length
}

export function costOfRemoving(ledger: Ledger, folder: string, items: readonly string[]): number {
  const mirror = ledger.mirrors.get(folder)
  return isSyncing(mirror) && !mirror.viewOnly
    ? items.flatMap((item) => ledger.idsIn(mirror, item)).length
    : 0
}
