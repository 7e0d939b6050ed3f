import type { Change } from '@contract/journal'
import { memberKey, type Intent, type Member, type Mirror } from '@contract/tables/folders'
import { combine } from '../../core/changes'
import { isSyncing, type Ledger } from './ledger'

/** Gives up unsent changes, so that each folder shows again what the server was last known to hold. */
export function withdraw(ledger: Ledger, intents: readonly Intent[]): Change {
  const back: Member[] = []
  const out: string[] = []
  const others: Change[] = []
  for (const { key, folder, action, item, at } of intents) {
    const mirror = ledger.mirrors.get(folder)
    const shown = ledger.folders.get(folder)
    if (!mirror || !shown) continue
    if (item === undefined) {
      if (action === 'rename')
        others.push({ put: { folders: [{ ...shown, name: mirror.serverName ?? shown.name }] } })
    } else if (ledger.idsIn(mirror, item).length > 0) back.push(...ledger.memberFor(folder, item, at))
    else out.push(key)
  }
  return combine(...others, {
    del: { intents: intents.map((intent) => intent.key), members: out },
    put: { members: back },
  })
}

/**
 * The folder that an item has come to rest in after further moves, or nothing if it was taken out there. All hops are
 * taken at once, because the intents that mark them may be dropped by the same entry. Each hop is a later move, so it ends.
 */
function lastStop(ledger: Ledger, item: string, folder: string): string | undefined {
  const onward = ledger.intents.get(memberKey(folder, item))
  return onward?.action === 'remove' ? onward.after && lastStop(ledger, item, onward.after) : folder
}

/** What becomes of the removal that is half of a move. */
function followMove(ledger: Ledger, removal: Intent, item: string, to: string): Intent | 'wait' | 'withdraw' {
  const target = ledger.mirrors.get(to)
  const arrival = ledger.intents.get(memberKey(to, item))
  // The user has since moved it on, or taken it out of there too.
  if (arrival?.action === 'remove') return { ...removal, after: lastStop(ledger, item, to) }
  if (!isSyncing(target)) return 'withdraw'
  if (!arrival?.unsure && ledger.idsIn(target, item).length > 0) return { ...removal, after: undefined }
  return arrival ? 'wait' : 'withdraw'
}

/** Whether an item that seems absent could not be among those that are unread or not looked up yet. */
function isFullyKnown(ledger: Ledger, mirror: Mirror): boolean {
  return !mirror.serverId || (mirror.serverName !== undefined && ledger.strangersIn(mirror).length === 0)
}

/** Drops the changes that the server already agrees with. This is where edits coalesce and moves go on. */
export function tidy(ledger: Ledger): Change {
  const done: string[] = []
  const changed: Intent[] = []
  const withdrawn: Intent[] = []

  for (const intent of ledger.intents.values()) {
    const { key, folder, action, item, after, unsure } = intent
    const mirror = ledger.mirrors.get(folder)
    if (!isSyncing(mirror)) done.push(key)
    else if (item === undefined) {
      if (action === 'rename' && !unsure && ledger.folders.get(folder)?.name === mirror.serverName)
        done.push(key)
    } else {
      const held = ledger.idsIn(mirror, item).length > 0
      if (action === 'add') {
        if (ledger.dropped.has(item) || (held && !unsure)) done.push(key)
      } else if (!held && !unsure && isFullyKnown(ledger, mirror)) done.push(key)
      else if (after !== undefined) {
        const next = followMove(ledger, intent, item, after)
        if (next === 'withdraw') withdrawn.push(intent)
        else if (next !== 'wait') changed.push(next)
      }
    }
  }
  return combine({ del: { intents: done }, put: { intents: changed } }, withdraw(ledger, withdrawn))
}
