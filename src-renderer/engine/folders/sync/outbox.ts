import type { Call } from '@contract/service/endpoints'
import type { Intent, Mirror } from '@contract/tables/folders'
import { saveCall, type SaveCall } from './items'
import type { Ledger } from './ledger'
import { capEpoch, obstacleTo } from './obstacles'

/** One request that carries out an intent. */
export interface Write {
  intent: Intent
  mirror: Mirror
  call: SaveCall | Call<'folders.create' | 'folders.rename' | 'folders.delete' | 'folders.remove'>
}

/** Each of these has a rate limit of its own on the service, so they run side by side. */
export function bucketOf({ kind }: Pick<Mirror, 'kind'>, action: Intent['action']): string {
  return `${kind} ${action}`
}

/** Whether another folder has to give up a name on the server first. Renames need not wait for each other: they go in order. */
function awaitsName(ledger: Ledger, { key, kind, account }: Mirror, intent: Intent, name: string): boolean {
  return [...ledger.mirrors.values()].some((other) => {
    if (other.key === key || other.account !== account || other.kind !== kind || other.serverName !== name)
      return false
    const leaving = ledger.intents.get(other.key)
    return (
      leaving &&
      !leaving.refused &&
      !leaving.awaits &&
      (leaving.action === 'delete' || (intent.action === 'create' && !other.viewOnly))
    )
  })
}

function callFor(ledger: Ledger, mirror: Mirror, intent: Intent): Write['call'] | undefined {
  const { kind, serverId: folder_id } = mirror
  const { action, item } = intent
  // Deleting twice does no harm. Anything else whose effect is not known waits for a free look at the server.
  if (action === 'delete' && folder_id) return { endpoint: 'folders.delete', params: { kind, folder_id } }
  const name = ledger.folders.get(mirror.key)?.name
  if (intent.unsure || name === undefined) return undefined
  if (item === undefined && awaitsName(ledger, mirror, intent, name)) return undefined
  if (action === 'create') return { endpoint: 'folders.create', params: { kind, name } }

  if (!folder_id || mirror.serverName === undefined) return undefined
  if (item === undefined)
    return name === mirror.serverName
      ? undefined
      : { endpoint: 'folders.rename', params: { kind, folder_id, name } }
  const [item_id] = ledger.idsIn(mirror, item)
  if (action === 'add')
    return item_id || ledger.dropped.has(item) ? undefined : saveCall(kind, folder_id, item)
  if (!item_id || intent.after !== undefined) return undefined
  return { endpoint: 'folders.remove', params: { kind, folder_id, item_id } }
}

/** The next request for each bucket: its oldest change that nothing holds back. */
export function nextWrites(
  ledger: Ledger,
  account: string,
  now: number,
  isFree: (intent: Intent, bucket: string) => boolean,
): Map<string, Write> {
  const next = new Map<string, Write>()
  const unhindered = ledger.remember(`unhindered ${account} ${capEpoch(now)}`, () =>
    [...ledger.intents.values()].filter((intent) => !obstacleTo(ledger, intent, account, now)),
  )
  for (const intent of unhindered) {
    const mirror = ledger.mirrors.get(intent.folder)
    if (!mirror || mirror.ended) continue
    const bucket = bucketOf(mirror, intent.action)
    if (intent.at >= (next.get(bucket)?.intent.at ?? Infinity)) continue
    if (!isFree(intent, bucket)) continue
    const call = callFor(ledger, mirror, intent)
    if (call) next.set(bucket, { intent, mirror, call })
  }
  return next
}

/** Whether the user still wants what a request would do. One that has not left yet can be called off. */
export function isStillWanted(ledger: Ledger, { intent, mirror, call }: Write): boolean {
  const name = ledger.folders.get(mirror.key)?.name
  if (ledger.intents.get(intent.key)?.action !== intent.action) return false
  return (
    intent.action === 'delete' || ('name' in call.params ? call.params.name === name : name !== undefined)
  )
}
