import { Merge, Pencil, Trash2 } from '@lucide/vue'
import type { AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import { router } from '@renderer/app/router'
import { askName, confirm, openDialog } from '@renderer/components/feedback/dialogs'
import type { MenuItem } from '@renderer/components/feedback/menu'
import { showUndoable } from '@renderer/components/feedback/undo'
import { plural } from '@renderer/components/format'
import { maxTagLength, spellTag } from '@renderer/engine/organise/tag-names'
import { showAtOnce } from '../shown-at-once'

export const tagPath = (tag: string): string => `/tags/${encodeURIComponent(tag)}`

export const byName = new Intl.Collator('en', { numeric: true, sensitivity: 'base' }).compare

export function addTags(keys: readonly AdKey[], tags: string[]): Promise<void> {
  const message = `Tagged ${plural(keys.length, 'ad')} ${tags.map((tag) => `“${tag}”`).join(', ')}`
  return showAtOnce({ keys, tags, linked: true }, message, engine('tags.add', keys, tags))
}

export function removeTag(keys: readonly AdKey[], tag: string): Promise<void> {
  const message = `Removed “${tag}” from ${plural(keys.length, 'ad')}`
  return showAtOnce({ keys, tags: [tag], linked: false }, message, engine('tags.remove', keys, tag))
}

export function pickTags(keys: readonly AdKey[]): Promise<undefined> {
  return openDialog(import('./TagDialog.vue'), { keys })
}

async function leaveTag(tag: string, to: string): Promise<void> {
  if (router.currentRoute.value.params.tag === tag) await router.replace(to)
}

async function moveTag(tag: string, typed: string, message: string): Promise<void> {
  await leaveTag(tag, tagPath(await engine('tags.rename', tag, typed)))
  showUndoable(message)
}

const merge = (tag: string, into: string): Promise<void> =>
  moveTag(tag, into, `Merged “${tag}” into “${into}”`)

async function renameTag(tag: string): Promise<void> {
  const typed = await askName({
    title: 'Rename tag',
    action: 'Rename',
    initial: tag,
    maxLength: maxTagLength,
  })
  if (!typed || typed === tag) return
  const others = (await engine('tags.all')).filter((each) => each !== tag)
  const name = spellTag(typed, others)
  if (!others.includes(name)) return moveTag(tag, name, `Renamed “${tag}” to “${name}”`)
  const text = `There is a tag “${name}” already. The ads tagged “${tag}” will get that one instead.`
  if (await confirm({ title: 'Merge the two tags?', text, action: 'Merge' })) await merge(tag, name)
}

async function mergeTag(tag: string): Promise<void> {
  const into = await openDialog<string>(import('./MergeDialog.vue'), { tag })
  if (into) await merge(tag, into)
}

async function deleteTag(tag: string): Promise<void> {
  await engine('tags.delete', tag)
  await leaveTag(tag, '/library')
  showUndoable(`Deleted the tag “${tag}”. Its ads stay in your library.`)
}

export function tagMenu(tag: string): MenuItem[] {
  return [
    { label: 'Rename…', icon: Pencil, run: () => renameTag(tag) },
    { label: 'Merge into…', icon: Merge, run: () => mergeTag(tag) },
    { label: 'Delete tag', icon: Trash2, group: 1, run: () => deleteTag(tag) },
  ]
}
