import type { Change, Cursor, JournalPage } from '@contract/journal'
import type { CheckReport, LibraryState, StorageUse } from '@contract/operations/library'
import type { AdKey } from '@contract/records/ad'
import type { FileRole, KeptFile } from '@contract/tables/library'
import type { OnProgress } from './progress'

/** A file in the staging folder that is whole, hashed, flushed and of a real media type. */
export interface StagedFile {
  path: string
  hash: string
  size: number
  type: string
  /** Without the dot. */
  extension: string
  /** Without them, the library measures pictures and videos itself. */
  width?: number
  height?: number
}

/** Whose file it is, and the words that name it. */
export interface FileOwner {
  ad: AdKey
  role: FileRole
  brand?: string
  title?: string
  /** The user's own file, which cannot be fetched again. */
  own?: true
}

/** The library folder as the rest of main uses it. Failures are `AppError`s. */
export interface Library {
  state: () => LibraryState
  /** Resolves once the entry is flushed. A file is deleted with the last `files` row that names it. */
  append: (change: Change, plannedAt?: Cursor) => Promise<void>
  read: (cursor: Cursor | undefined) => Promise<JournalPage>
  /** For unfinished files. It is on the library's drive, so that keeping one is a rename. */
  stagingFolder: () => string
  /**
   * Moves a staged file into place, or drops it when the same bytes are already kept, and records it in one entry
   * with `alongWith`. After a failure the staged file is still there.
   */
  keepFile: (staged: StagedFile, owner: FileOwner, alongWith?: Change) => Promise<KeptFile>
  /** `absolutePath` is always inside the library folder. */
  findFile: (ad: AdKey, role: FileRole) => (KeptFile & { absolutePath: string }) | undefined
  freeBytes: () => Promise<number>
  /** Takes the lock from another computer, which notices before its next write. */
  takeOver: () => Promise<void>
  storage: () => Promise<StorageUse>
  check: (onProgress: OnProgress, signal: AbortSignal) => Promise<CheckReport>
  /** Rewrites the journal as only its live rows, after which followers rebuild. It happens by itself when worth it. */
  compact: () => Promise<void>
  close: () => Promise<void>
}

export interface LibraryOptions {
  folder: string
  /** Whether a missing or empty folder becomes a new library. Otherwise it opens as unavailable. */
  create: boolean
  /** For the disposable index of files. */
  profile: string
  device: { id: string; name: string }
  onGrew: () => void
  onState: (state: LibraryState) => void
}
