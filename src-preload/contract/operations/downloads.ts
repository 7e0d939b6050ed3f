import { z } from 'zod'
import { mediaRoles, type AdKey, type MediaRole } from '../records/ad'
import { operation } from './operation'

const key = z.string().min(1).max(4096)

/** Files that an ad should have on disk. `brand` and `title` name them, and a brand id also helps to renew links. */
const want = z.object({
  key,
  roles: z.array(z.enum(mediaRoles)),
  brand: z.string().optional(),
  title: z.string().optional(),
  quality: z.literal('sd').optional(),
})
export type Want = z.infer<typeof want>

/** The job of ads kept by hand, which go before all others. */
export const keptJob = 'kept'
/** The job of work that starts by itself: mirroring, watches and what was missing at start. */
export const backgroundJob = 'background'

/** Counts are of ads, not files. */
export interface JobProgress {
  total: number
  done: number
  failed: number
  /** Videos that the service does not have yet. They are tried again later. */
  deferred: number
  bytes: number
  bytesPerSecond: number
  secondsLeft?: number
  paused: boolean
}

export function adsLeft({
  total,
  done,
  failed,
  deferred,
}: Pick<JobProgress, 'total' | 'done' | 'failed' | 'deferred'>): number {
  return total - done - failed - deferred
}

export interface DownloadsState {
  /** Why transfers stand still, ready to show. They go on by themselves when the cause has gone. */
  stalled?: { reason: 'offline' | 'disk' | 'quota' | 'library'; message: string }
  jobs: Record<string, JobProgress>
}

export interface DownloadProblem {
  key: AdKey
  role: MediaRole
  job: string
  kind: 'failed' | 'deferred'
  message: string
}

/** The pictures and previews kept in the profile, all of which can be fetched or made again. */
export interface CacheUsage {
  /** Of ads that were only looked at. Past `limit`, the least recently seen go. */
  pictureBytes: number
  limit: number
  /** Card previews of kept ads, which do not count against the limit. */
  previewBytes: number
}

export const downloadOperations = {
  /** Queues whatever is neither on disk nor queued. Any job but the two above is a bulk download, named by its id. */
  'downloads.want': operation(z.object({ job: z.string(), wants: z.array(want) })).gives(),
  /** Takes ads out of the queue, because they were trashed. */
  'downloads.drop': operation(z.object({ keys: z.array(key) })).gives(),
  'downloads.control': operation(
    z.object({ job: z.string(), action: z.enum(['pause', 'resume', 'cancel', 'retry']) }),
  ).gives(),
  'downloads.state': operation(z.undefined()).gives<DownloadsState>(),
  /** Whether the library's disk has room enough to go on after it was full. */
  'downloads.hasRoom': operation(z.undefined()).gives<boolean>(),
  /** Of one job or of some ads. */
  'downloads.problems': operation(
    z.object({ job: z.string().optional(), keys: z.array(key).optional() }),
  ).gives<DownloadProblem[]>(),
  /** The ads on screen, whose files and pictures go first. */
  'downloads.visible': operation(z.object({ keys: z.array(key).max(1000) })).gives(),
  /** The answer to `preview.wanted`: a card-sized copy of the picture. */
  'previews.store': operation(z.object({ key, bytes: z.instanceof(Uint8Array) })).gives(),
  'cache.usage': operation(z.undefined()).gives<CacheUsage>(),
  'cache.setLimit': operation(z.object({ bytes: z.int().min(2 ** 20) })).gives<CacheUsage>(),
  /** Empties the picture cache and the previews. No kept file is touched. */
  'cache.clear': operation(z.undefined()).gives<CacheUsage>(),
}

export interface DownloadEvents {
  'downloads.changed': DownloadsState
  /** A card was served a large picture in place of its preview. */
  'preview.wanted': { key: AdKey }
}
