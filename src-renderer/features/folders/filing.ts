// Putting items into folders and taking them out, with the questions and messages that go with it.
import type { FolderKind } from '@contract/records/collections'
import { unaskedRequests } from '@contract/service/limits'
import type { Folder } from '@contract/tables/folders'
import { db, engine } from '@renderer/app/links/engine'
import { describeCost } from '@renderer/components/feedback/cost'
import { confirm, openDialog } from '@renderer/components/feedback/dialogs'
import { showToast } from '@renderer/components/feedback/toasts'
import { showUndoable } from '@renderer/components/feedback/undo'
import { timeSpan } from '@renderer/components/format'
import { secondsPerWrite } from '@renderer/engine/folders/sync/standing'
import { countOf } from './wording'

/** Asks before a change that takes many requests. `longest` is the most that share one of the service's write limits. */
export async function confirmWrites(
  requests: number,
  title: string,
  action: string,
  longest = requests,
): Promise<boolean> {
  const text = `The change shows here at once. Sending it to your account takes up to ${describeCost(requests)}, and about ${timeSpan(longest * secondsPerWrite)} in the background.`
  return requests <= unaskedRequests || confirm({ title, action, text })
}

export async function addTo({ key, kind, name }: Folder, items: readonly string[]): Promise<void> {
  const cost = await engine('folders.costOfAdding', key, items)
  if (!(await confirmWrites(cost, `Add ${countOf(kind, items.length)} to “${name}”?`, 'Add'))) return
  const added = await engine('folders.add', key, items)
  if (added > 0) showUndoable(`Added ${countOf(kind, added)} to “${name}”`)
  else showToast({ text: `Already in “${name}”` })
}

export async function moveTo(
  from: string,
  { key, kind, name }: Folder,
  items: readonly string[],
): Promise<void> {
  const costs = await Promise.all([
    engine('folders.costOfAdding', key, items),
    engine('folders.costOfRemoving', from, items),
  ])
  const title = `Move ${countOf(kind, items.length)} to “${name}”?`
  if (!(await confirmWrites(costs[0] + costs[1], title, 'Move', Math.max(...costs)))) return
  showUndoable(`Moved ${countOf(kind, await engine('folders.move', from, key, items))} to “${name}”`)
}

export async function removeFrom(key: string, items: readonly string[]): Promise<void> {
  const [folder, cost] = await Promise.all([
    db.folders.get(key),
    engine('folders.costOfRemoving', key, items),
  ])
  if (!folder) return
  const { kind, name } = folder
  if (!(await confirmWrites(cost, `Remove ${countOf(kind, items.length)} from “${name}”?`, 'Remove'))) return
  showUndoable(`Removed ${countOf(kind, await engine('folders.remove', key, items))} from “${name}”`)
}

/** Lets the user choose or create a folder, and adds the items to it, or moves them there out of `from`. */
export async function pickFolderFor(
  kind: FolderKind,
  items: readonly string[],
  from?: string,
): Promise<void> {
  const title = `${from ? 'Move' : 'Add'} ${countOf(kind, items.length)} to…`
  const folder = await openDialog<Folder>(import('./FolderPicker.vue'), { kind, title, except: from })
  if (folder) await (from ? moveTo(from, folder, items) : addTo(folder, items))
}

export async function findInCatalogue(link: string): Promise<void> {
  const found = await engine('folders.findLink', link)
  showToast({
    text: found
      ? 'Found it. Its tags, notes and folders have followed'
      : 'The catalogue does not have this ad',
  })
}
