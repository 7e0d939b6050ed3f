import { preference } from '@renderer/engine/core/preference'
import type { Search } from './search'

export interface SavedSearch extends Search {
  id: string
  name: string
}

export const savedSearches = preference<SavedSearch[]>('savedSearches', [])

/** `callOf(saved, now)` is a saved search's call, and `pathOf(saved)` its route. */
export { callOf, pathOf } from './search'
