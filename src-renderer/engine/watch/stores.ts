import type { WatchTables } from '@contract/tables/watch'
import type { Stores } from '../core/stores'

export const watchStores: Stores<WatchTables> = {}
