import type { Ad, AdKey, MediaRole, Metrics, Transcript } from '../records/ad'

/** Marks an ad as being in the library. It is apart from the record, so that a bulk edit writes little. */
export interface Kept {
  key: AdKey
  keptAt: number
  trashedAt?: number
  /** Set when the user chose the smaller video. */
  quality?: 'sd'
}

/** An ad that was emptied from the trash. Only the user's own hand brings it back. */
export interface Dropped {
  key: AdKey
  droppedAt: number
}

/** One of the service's media, or a file that the user attached. */
export type FileRole = MediaRole | `attachment-${string}`

/** A whole file in the library folder. Rows with the same hash share one file. */
export interface KeptFile {
  /** See `fileKey`. */
  key: string
  ad: AdKey
  role: FileRole
  /** SHA-256, in hex. */
  hash: string
  /** Relative to the library folder, with forward slashes. */
  path: string
  /** The media type that its bytes show. */
  type: string
  size: number
  /** Of a picture or video, in pixels. */
  width?: number
  height?: number
  /** The user's own file, which cannot be fetched again. */
  own?: true
}

export function fileKey(ad: AdKey, role: FileRole): string {
  return `${ad} ${role}`
}

/** An ad's status and figures at a moment when they differed from the time before. */
export interface Observation extends Pick<
  Metrics,
  'spend' | 'dailySpend' | 'reach' | 'reachRank' | 'duplicates'
> {
  /** `<ad> <at>` */
  key: string
  ad: AdKey
  at: number
  status?: string
}

/** What is said in an ad's video. */
export interface KeptTranscript extends Transcript {
  key: AdKey
}

/** A choice that travels with the library, such as the saved searches. */
export interface Preference {
  key: string
  value: unknown
}

export interface LibraryTables {
  ads: Ad
  kept: Kept
  dropped: Dropped
  files: KeptFile
  observations: Observation
  transcripts: KeptTranscript
  preferences: Preference
}
