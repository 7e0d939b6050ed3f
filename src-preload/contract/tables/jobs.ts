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

export type JobTables = object
