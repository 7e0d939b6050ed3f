import type { LibraryTables } from '@contract/tables/library'
import type { Stores } from '../core/stores'

export const libraryStores: Stores<LibraryTables> = {
  ads: 'key, format, *offers',
  kept: 'key, keptAt, trashedAt',
  dropped: 'key',
  files: 'key',
  observations: 'key',
  transcripts: 'key',
  preferences: 'key',
}
