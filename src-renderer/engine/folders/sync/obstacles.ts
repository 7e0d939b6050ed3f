import { memberKey, type Cap, type Intent, type Mirror } from '@contract/tables/folders'
import type { Ledger } from './ledger'

/** A cap that was met is left alone for this long. Then one request finds out whether it has been raised. */
const capRest = 24 * 60 * 60 * 1000

/** Only a cap changes with the clock alone, so what was worked out about obstacles holds while this stays the same. */
export const capEpoch = (now: number): number => Math.floor(now / 600_000)

/** Why a change will not be sent until something else changes. */
export type Obstacle =
  | 'other-account'
  | 'no-collections'
  | 'foreign'
  | 'unconfirmed'
  | 'view-only'
  | 'refused'
  | 'cap'
  | 'folder'
  | 'move'

/** Which of the account's caps a create or an add counts toward. */
export function capScope({ key, kind, viaBoard }: Mirror, action: Intent['action']): string {
  return action === 'create' ? `${kind} folders` : viaBoard ? key : `${kind} items`
}

/** An item that the account has saved before is not counted again. */
export function isSavedAlready(
  ledger: Ledger,
  mirror: Mirror,
  item: string,
  { borrowed = [] }: Cap,
): boolean {
  return ledger
    .idsOf(mirror, item)
    .some((itemId) => !borrowed.some((folder) => ledger.linksOf(folder).has(itemId)))
}

/** The cap that stands in an intent's way. */
export function capOn(
  ledger: Ledger,
  mirror: Mirror,
  { action, item }: Intent,
  now: number,
): Cap | undefined {
  if (action !== 'create' && action !== 'add') return undefined
  const cap = ledger.syncAccounts.get(mirror.account)?.caps[capScope(mirror, action)]
  if (!cap || Math.abs(now - cap.at) >= capRest) return undefined
  return item !== undefined && isSavedAlready(ledger, mirror, item, cap) ? undefined : cap
}

export function obstacleTo(
  ledger: Ledger,
  intent: Intent,
  account: string | undefined,
  now: number,
): Obstacle | undefined {
  const { folder, action, item, after } = intent
  const mirror = ledger.mirrors.get(folder)
  if (!mirror || mirror.account !== account) return 'other-account'
  if (ledger.syncAccounts.get(account)?.noCollections) return 'no-collections'
  if (intent.awaits) return intent.awaits
  if (intent.refused) return 'refused'
  if (mirror.viewOnly && action !== 'delete') return 'view-only'
  if (capOn(ledger, mirror, intent, now)) return 'cap'
  if (item === undefined) return undefined

  const creation = mirror.serverId ? undefined : ledger.intents.get(folder)
  if (creation && obstacleTo(ledger, creation, account, now)) return 'folder'
  const arrival = after === undefined ? undefined : ledger.intents.get(memberKey(after, item))
  return arrival?.action === 'add' && obstacleTo(ledger, arrival, account, now) ? 'move' : undefined
}
