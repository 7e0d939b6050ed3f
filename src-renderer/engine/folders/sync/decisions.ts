// What the user can decide about changes that are held back.
import type { Change } from '@contract/journal'
import type { Intent } from '@contract/tables/folders'
import { combine } from '../../core/changes'
import { changeAccount, forgetMirror, undelete } from './edits'
import type { Ledger } from './ledger'
import { capScope } from './obstacles'
import { withdraw } from './tidy'

/** Lets changes of one folder and action go out again, whatever held them. A deletion has to be confirmed anew instead. */
export function retry(ledger: Ledger, intents: readonly Intent[]): Change {
  const [first] = intents
  const mirror = first && ledger.mirrors.get(first.folder)
  if (!mirror || (first.action === 'delete' && first.refused)) return {}
  const held = intents.filter(({ refused, awaits }) => refused ?? awaits)
  const isCounted = first.action === 'add' || first.action === 'create'
  return combine(
    {
      put: {
        intents: held.map((intent) => ({ ...intent, refused: undefined, awaits: undefined })),
        mirrors: mirror.viewOnly ? [{ ...mirror, viewOnly: undefined }] : [],
      },
    },
    changeAccount(ledger, mirror.account, ({ caps }) => ({
      noCollections: undefined,
      caps: isCounted ? { ...caps, [capScope(mirror, first.action)]: undefined } : caps,
    })),
  )
}

/** Gives changes up. An ad that leaves a folder this way stays in the library, and a folder that was never created stays here. */
export function discard(ledger: Ledger, intents: readonly Intent[], now: number): Change {
  const folders = intents.map(({ action, folder }) =>
    action === 'create'
      ? forgetMirror(ledger, folder)
      : action === 'delete'
        ? undelete(ledger, folder, now)
        : {},
  )
  return combine(withdraw(ledger, intents), ...folders)
}

/** Has the items of a folder that the service could not describe, and its brands' records, asked for again. */
export function lookAgain(ledger: Ledger, folder: string): Change {
  const mirror = ledger.mirrors.get(folder)
  if (!mirror) return {}
  const saved = [...ledger.linksOf(folder).keys()].flatMap((itemId) => ledger.saved(mirror, itemId) ?? [])
  const again = saved.filter(({ unresolved, brand }) => unresolved ?? brand)
  return {
    del: { savedItems: again.filter(({ item }) => !item).map(({ key }) => key) },
    put: {
      savedItems: again
        .filter(({ item }) => item)
        .map((each) => ({ ...each, unresolved: undefined, outdated: each.brand && true })),
    },
  }
}
