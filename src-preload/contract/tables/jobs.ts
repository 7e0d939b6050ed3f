import type { JobProgress } from '../operations/downloads'
import type { AdKey } from '../records/ad'
import type { AdListCall } from '../service/endpoints'

/** What a bulk download fetches. */
export type DownloadSource = {
  /** Names the download, and the local folder that its ads land in. */
  name: string
} & (
  | { keys: readonly AdKey[] }
  /** Keys of folders of any kind: an ads folder gives its ads, and the others their brands' ads. */
  | { folders: readonly string[] }
  /** Brand ids, any number. The user chooses the platforms. */
  | { brands: readonly string[] }
  /** Searches, a brand's ads or a tracked folder's feed, each fetched to its end. */
  | { calls: readonly AdListCall[] }
  /** Ad links as the user pasted them. */
  | { links: readonly string[] }
)

/** A list, or a part of one, that has pages left. */
export interface Stretch {
  call: AdListCall
  /** Pages fetched so far. */
  pages: number
  /** Rows, as the latest page stated them. */
  total?: number
  /** Set when only the top of the list is wanted: how many more ads. */
  wanted?: number
  /** It is past the result cap and no filter divides it. */
  indivisible?: true
}

/** Where paging has got to. It is over when no stretch is left. */
export interface Listing {
  stretches: Stretch[]
  /** Results that no request can reach. */
  outOfReach: number
}

/** A bulk download. Its transfers are in main's queue, under the same key. */
export interface Job {
  /** A random id. */
  key: string
  name: string
  createdAt: number
  state: 'running' | 'paused' | 'cancelled' | 'finished'
  /** The key of the folder that its ads land in. The user may have deleted it since. */
  folder: string
  /** Set when the user wants one kind of ad. */
  only?: 'videos' | 'images'
  /** Set when the user chose the smaller video. */
  quality?: 'sd'
  listing: Listing
  /** How many ads it has put in the library so far. */
  found: number
  /** Why the service would not list the rest. It is not asked again unless the user says so. */
  refusal?: string
  /** How it stood when it was finished or cancelled. */
  outcome?: { at: number } & Pick<JobProgress, 'done' | 'failed' | 'deferred' | 'bytes'>
}

/**
 * An ad whose files are up to a job, so that work that starts by itself leaves them alone. The row goes when the job
 * finishes. It outlives a cancelled job for as long as the ad lacks a file.
 */
export interface JobAd {
  key: AdKey
  job: string
  /** Jobs that claimed the ad before, oldest first. Some may be over. */
  earlier?: string[]
}

/** A pasted link whose ad has not been found. */
export interface JobLink {
  /** `<job> <url>` */
  key: string
  job: string
  url: string
  /** Why not, once the service has been asked. */
  problem?: string
}

export interface JobTables {
  jobs: Job
  jobAds: JobAd
  jobLinks: JobLink
}
