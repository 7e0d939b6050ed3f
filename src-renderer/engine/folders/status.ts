import { preference } from '../core/preference'
import { signal } from '../core/signal'
import type { RunnerState } from './sync/runner'
import type { Standing } from './sync/standing'

export interface SyncStatus extends Standing, Pick<RunnerState, 'trouble'> {
  /** Whether a new folder can be synced: there is a key, and its account has collections. */
  canSync: boolean
  /** Changes whenever an item's standing may have. */
  revision: number
}

export const syncStatus = signal<SyncStatus>('sync')
export const syncPaused = preference('sync.paused', false)
