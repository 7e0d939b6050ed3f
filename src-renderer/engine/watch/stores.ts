import type { WatchTables } from '@contract/tables/watch'
import type { Stores } from '../core/stores'

export const watchStores: Stores<WatchTables> = {
  watches: 'key',
  watchStates: 'key',
  watchedAds: 'key, adKey, subject, [subject+changedAt], missingAt, ended.at',
  watchedRecords: 'key',
}
