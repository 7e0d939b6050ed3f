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

/** Whether another folder has to give up a name on the server first. */
function awaitsName(ledger: Ledger, { key, kind, account }: Mirror, intent: Intent, name: string): boolean {
  const siblings = [...ledger.mirrors.values()].filter(
    (each) => each.account === account && each.kind === kind,
  )
  // Two renames that swap names would wait for each other for ever.
  const canLeave = (other: Mirror): boolean =>
    intent.action === 'create' ||
    !siblings.some(({ serverName }) => serverName === ledger.folders.get(other.key)?.name)
  return siblings.some((other) => {
    if (other.key === key || other.serverName !== name) return false
    const leaving = ledger.intents.get(other.key)
    return (
      leaving &&
      !leaving.refused &&
      !leaving.awaits &&
      (leaving.action === 'delete' || (!other.viewOnly && canLeave(other)))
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

/**
 * A brand that the account has not saved under this name may be one that is being removed from the same folder, and
 * the removal would then undo the add. So the two never cross: removals go first, but not beside such an add.
 */
function withoutCrossings(ledger: Ledger, intents: Intent[]): Intent[] {
  const isNewName = ({ action, folder, item = '' }: Intent): boolean => {
    const mirror = ledger.mirrors.get(folder)
    return action === 'add' && !!mirror && mirror.kind !== 'ads' && ledger.idsOf(mirror, item).length === 0
  }
  const foldersWith = (test: (intent: Intent) => boolean): Set<string> =>
    new Set(intents.filter(test).map(({ folder }) => folder))
  const removing = foldersWith(({ action, after }) => action === 'remove' && after === undefined)
  const adding = foldersWith((intent) => intent.unsure === true && isNewName(intent))
  return intents.filter((intent) =>
    intent.action === 'remove'
      ? !adding.has(intent.folder)
      : !(removing.has(intent.folder) && isNewName(intent)),
  )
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
    withoutCrossings(
      ledger,
      [...ledger.intents.values()].filter((intent) => !obstacleTo(ledger, intent, account, now)),
    ),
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
