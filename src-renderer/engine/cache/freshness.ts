import { failedWith, toFailure, type Failure } from '@contract/failure'
import type { Purpose } from '@contract/operations/service'

export interface CacheOptions {
  purpose: Purpose
  /** How old a cached answer may be before the service is asked again. 0 asks now. */
  maxAge?: number
  ticket?: string
}

/** A cached row, with the reason why it could not be replaced by a fresh one, if there is one. */
export type Answer<Row> = Row & { stale?: Failure }

/** Well inside the life of a media link, so that the pictures of a cached list still load. */
const defaultMaxAge = 24 * 60 * 60 * 1000

/** The cached row while it is young enough, else a fresh one, else the cached one after all. */
export async function cachedOr<Row extends { at: number }>(
  cached: Row | undefined,
  { maxAge = defaultMaxAge }: CacheOptions,
  fetchFresh: () => Promise<Row>,
): Promise<Answer<Row>> {
  if (cached && Math.abs(Date.now() - cached.at) < maxAge) return cached
  try {
    return await fetchFresh()
  } catch (error) {
    if (!cached || failedWith(error, 'cancelled')) throw error
    return { ...cached, stale: toFailure(error) }
  }
}
