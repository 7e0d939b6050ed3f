// What the answer to a write means for the ledger. The user may have changed their mind since it was sent, so the
// answer only corrects what is known of the server, and `tidy` works out what is left to do.
import type { Failure, FailureCode } from '@contract/failure'
import type { Change } from '@contract/journal'
import type { ServerFolder, ServerItem } from '@contract/records/collections'
import { memberKey, type Cap, type Mirror } from '@contract/tables/folders'
import { combine } from '../../core/changes'
import { changeAccount, forgetMirror, undelete } from './edits'
import { namedItem } from './items'
import { isSyncing, withoutDoubt, type Ledger } from './ledger'
import { identify } from './merge'
import { capScope, isSavedAlready } from './obstacles'
import type { Write } from './outbox'

/** Written before the request goes out, so that a restart at any moment leaves the doubt on record. */
export function markSent({ intent, call }: Write): Change {
  const sentName = call.endpoint === 'folders.create' ? call.params.name : undefined
  return { put: { intents: [{ ...intent, unsure: true, sentName }] } }
}

/** The write's mirror as it is now, unless the folder has been untied from that server folder since. */
function mirrorOf(ledger: Ledger, { mirror: before }: Write): Mirror | undefined {
  const mirror = ledger.mirrors.get(before.key)
  return isSyncing(mirror) && mirror.serverId === before.serverId && mirror.account === before.account
    ? mirror
    : undefined
}

function saved(ledger: Ledger, mirror: Mirror, asked: string, reply: ServerItem, now: number): Change {
  const { key: folder, kind } = mirror
  const { itemId, addedAt = now } = reply
  const known = ledger.saved(mirror, itemId)
  const item = known?.item ?? (kind === 'ads' ? asked : (namedItem(kind, reply) ?? asked))
  // Another folder may hold this id without knowing what it stands for, and will not look it up after this.
  const held = combine(identify(ledger, mirror, [{ ...known, itemId, item }]), {
    put: { serverLinks: [{ key: memberKey(folder, itemId), folder, itemId, addedAt }] },
  })
  if (item === asked) return held

  // The server knows it by another name: a site's address or a page id stands for a brand.
  const [from, to] = [memberKey(folder, asked), memberKey(folder, item)]
  const intent = ledger.intents.get(from)
  const moves = [...ledger.intents.values()].filter((each) => each.after === folder && each.item === asked)
  const stays = intent?.action !== 'remove' && ledger.folders.has(folder)
  return combine(held, {
    del: { members: [from, to], intents: [from] },
    put: {
      members: stays ? ledger.memberFor(folder, item, addedAt) : [],
      intents: [
        ...(intent ? [withoutDoubt({ ...intent, key: to, item })] : []),
        ...moves.map((move) => ({ ...move, after: undefined })),
      ],
    },
  })
}

export function afterSuccess(ledger: Ledger, write: Write, reply: unknown, now: number): Change {
  const { call, intent: sent } = write
  const mirror = mirrorOf(ledger, write)
  if (!mirror) return {}
  const intent = ledger.intents.get(sent.key)
  // It was discarded too late. The next look shows the result, as it does for anyone else's change.
  if (!intent && sent.item !== undefined) return {}
  const answered: Change = { put: { intents: intent?.unsure ? [withoutDoubt(intent)] : [] } }

  switch (call.endpoint) {
    case 'folders.create':
    case 'folders.rename': {
      const { id, name } = reply as ServerFolder
      const folder = ledger.folders.get(mirror.key)
      const named: Change = { put: { mirrors: [{ ...mirror, serverId: id, serverName: name }] } }
      if (!folder || !intent) return named
      // The server's spelling of the name holds, unless the user has chosen another by now.
      return folder.name === call.params.name
        ? combine(named, { del: { intents: [sent.key] }, put: { folders: [{ ...folder, name }] } })
        : combine(named, { put: { intents: [{ ...withoutDoubt(intent), action: 'rename' }] } })
    }
    case 'folders.delete':
      return combine(
        forgetMirror(ledger, mirror.key),
        changeAccount(ledger, mirror.account, ({ caps }) => ({
          caps: { ...caps, [capScope(mirror, 'create')]: undefined },
        })),
      )
    case 'folders.remove':
      return combine(answered, { del: { serverLinks: [memberKey(mirror.key, call.params.item_id)] } })
    default:
      return combine(answered, saved(ledger, mirror, sent.item ?? '', reply as ServerItem, now))
  }
}

/** A request that found no connection has had no effect, so only an earlier one can leave a doubt. */
export function afterNoConnection(ledger: Ledger, write: Write): Change {
  const intent = mirrorOf(ledger, write) && ledger.intents.get(write.intent.key)
  return { put: { intents: intent?.unsure && !write.intent.unsure ? [withoutDoubt(intent)] : [] } }
}

/** The service has said no, and nothing happened there. */
const refusals: FailureCode[] = [
  'invalid_input',
  'invalid_parameter',
  'validation_error',
  'refused',
  'ad_not_found',
  'brand_not_found',
  'swipe_not_provisioned',
  'swipe_folder_forbidden',
  'swipe_folder_not_found',
  'swipe_folder_name_taken',
  'swipe_folder_quota_exceeded',
  'swipe_item_quota_exceeded',
]

/** After any other failure the request is tried again, once a look at the server has shown that it had no effect. */
export function isRefusal({ code }: Failure): boolean {
  return refusals.includes(code)
}

export function afterRefusal(
  ledger: Ledger,
  write: Write,
  { code, message, details }: Failure,
  now: number,
): Change {
  const mirror = mirrorOf(ledger, write)
  const current = ledger.intents.get(write.intent.key)
  if (!mirror || !current) return {}
  const intent = withoutDoubt(current)
  const { action, item } = write.intent
  const answered: Change = { put: { intents: [intent] } }
  const overtaken =
    intent.action !== action ||
    ('name' in write.call.params && write.call.params.name !== ledger.folders.get(mirror.key)?.name)
  const parked: Change = overtaken
    ? answered
    : { put: { intents: [{ ...intent, refused: { code, message } }] } }

  if (code === 'swipe_not_provisioned')
    return combine(
      answered,
      changeAccount(ledger, mirror.account, () => ({ noCollections: true })),
    )
  if (action === 'delete')
    return code === 'swipe_folder_not_found'
      ? forgetMirror(ledger, mirror.key)
      : combine(undelete(ledger, mirror.key, now), parked)
  if (code === 'swipe_folder_forbidden')
    return combine(answered, { put: { mirrors: [{ ...mirror, viewOnly: true }] } })
  if (code !== 'swipe_item_quota_exceeded' && code !== 'swipe_folder_quota_exceeded') return parked

  const scope = capScope(mirror, action)
  const holders = ledger
    .mirrorsOf(mirror.account, mirror.kind)
    .filter((each) => item !== undefined && ledger.idsIn(each, item).length > 0)
  const cap: Cap = {
    at: now,
    limit: typeof details.limit === 'number' ? details.limit : undefined,
    borrowed: [
      ...new Set([
        ...(ledger.syncAccounts.get(mirror.account)?.caps[scope]?.borrowed ?? []),
        ...holders.map(({ key }) => key),
      ]),
    ],
  }
  // An item that still seems not to count would not be held back by the cap, and would be sent again and again.
  const slipsThrough = item !== undefined && isSavedAlready(ledger, mirror, item, cap)
  return combine(
    slipsThrough ? parked : answered,
    changeAccount(ledger, mirror.account, ({ caps }) => ({ caps: { ...caps, [scope]: cap } })),
  )
}
