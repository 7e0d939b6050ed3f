import type { Failure } from '@contract/failure'
import { preference } from '../core/preference'
import { signal } from '../core/signal'

export const hour = 60 * 60 * 1000
export const day = 24 * hour
/** How long a stopped ad is remembered. */
export const memory = 180 * day

export interface WatchSettings {
  /** 0 checks only when the user asks. */
  everyHours: number
  /** Requests in a UTC day after which no check starts by itself. */
  budget: number
  paused: boolean
  notify: boolean
}

export const watchSettings = preference<WatchSettings>('watch.settings', {
  everyHours: 24,
  budget: 100,
  paused: false,
  notify: true,
})

export interface WatchStatus {
  /** In brands and searches. */
  checking?: { done: number; total: number; requests: number }
  /** Why checks that are due have to wait, and until when. */
  hold?: { until: number; cause: Failure | 'budget' }
  spentToday: number
}

export const watchStatus = signal<WatchStatus>('watch')
