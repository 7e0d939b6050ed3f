import { Pencil, Radar, Trash2 } from '@lucide/vue'
import { db, engine } from '@renderer/app/links/engine'
import { sourceLabels } from '@renderer/components/ad-labels'
import { askName } from '@renderer/components/feedback/dialogs'
import type { MenuItem } from '@renderer/components/feedback/menu'
import { showToast } from '@renderer/components/feedback/toasts'
import { searchSets } from '@renderer/components/filters/sets'
import { summarise } from '@renderer/components/filters/summary'
import { watchSearch } from '../watch/start'
import { savedSearches, type SavedSearch } from './saved'
import { callOf, rollingOf, seedOf, shuffles, type Search } from './search'

const maxLength = 80

async function change(how: (saved: SavedSearch[]) => SavedSearch[]): Promise<void> {
  await engine('preferences.set', savedSearches.key, how(await savedSearches.read(db)))
}

/** A name from the keywords and the first filters: "serum, Active, Video". */
export function suggestName({ platform, mode, state }: Search): string {
  const filters = searchSets[platform].filters.map((filter) => {
    const summary = summarise(filter, state)
    return summary && (filter.kind === 'range' || filter.kind === 'dates')
      ? `${filter.label} ${summary}`
      : summary
  })
  const parts = [state.q, ...filters].filter(Boolean).slice(0, 3)
  return (parts.join(', ') || `${sourceLabels[platform]} ${mode}`).slice(0, maxLength)
}

/** Gives the search as it was saved. A shuffle keeps its seed, so that it repeats. */
export async function saveSearch(search: Search): Promise<SavedSearch | undefined> {
  const name = await askName({
    title: 'Save this search',
    action: 'Save',
    initial: suggestName(search),
    maxLength,
  })
  if (!name) return undefined
  const seed = shuffles(search) ? seedOf(search, Date.now()) : undefined
  const added = { ...search, seed, id: crypto.randomUUID(), name }
  await change((saved) => [...saved, added])
  return added
}

async function rename({ id, name: initial }: SavedSearch): Promise<void> {
  const name = await askName({ title: 'Rename the saved search', action: 'Rename', initial, maxLength })
  if (name) await change((saved) => saved.map((each) => (each.id === id ? { ...each, name } : each)))
}

async function remove(search: SavedSearch): Promise<void> {
  await change((saved) => saved.filter(({ id }) => id !== search.id))
  showToast({
    text: `Deleted “${search.name}”`,
    action: { label: 'Undo', run: () => change((saved) => [...saved, search]) },
  })
}

export function startWatching(search: Search, name: string): Promise<void> {
  return watchSearch({ name, call: callOf(search, Date.now()), rolling: rollingOf(search) })
}

export function menuOfSaved(search: SavedSearch): MenuItem[] {
  return [
    { label: 'Watch', icon: Radar, run: () => startWatching(search, search.name) },
    { label: 'Rename', icon: Pencil, run: () => rename(search) },
    { label: 'Delete', icon: Trash2, run: () => remove(search) },
  ]
}
