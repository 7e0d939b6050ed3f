import { z } from 'zod'
import type { Failure } from '../failure'
import type { Change, Cursor, JournalPage } from '../journal'
import type { AdKey } from '../records/ad'
import type { KeptFile } from '../tables/library'
import { operation } from './operation'

interface Readable {
  id: string
  folder: string
  /** Lines of the journal that were found unreadable since it was opened. What they changed is lost. */
  damagedEntries?: number
}

export type LibraryState =
  | ({ status: 'open' } & Readable)
  /** Another computer holds the lock. */
  | ({ status: 'read-only'; heldBy: string } & Readable)
  /** The folder is missing, is not a library, or was written by a newer release. `message` says which. */
  | { status: 'unavailable'; folder: string; message: string }

export interface Progress {
  files: number
  totalFiles: number
  bytes: number
  totalBytes: number
}

/** Attaching counts as an import. */
const task = z.enum(['check', 'import'])
export type LibraryTask = z.infer<typeof task>

export interface Usage {
  files: number
  bytes: number
}

/** A file that several ads share counts once. */
export interface StorageUse {
  kinds: Record<'pictures' | 'videos' | 'transcripts', Usage>
  /** By the name of the brand's folder, largest first. */
  brands: (Usage & { name: string })[]
  journalBytes: number
  unfinishedBytes: number
  /** What a check has set aside. The user may delete it. */
  damagedBytes: number
  freeBytes: number
}

export interface FileProblem {
  path: string
  ads: AdKey[]
  fault: 'missing' | 'damaged' | 'unreadable'
  /**
   * `put-back`: it had been renamed or moved within the library. `fetch-again`: its rows were dropped, and a damaged
   * file is now in the `damaged` folder. `none`: it is the user's own, which adding it again mends, or it could not
   * be read, or the library is read-only.
   */
  remedy: 'put-back' | 'fetch-again' | 'none'
}

export interface CheckReport {
  checked: number
  damagedEntries: number
  problemCount: number
  /** The first thousand. */
  problems: FileProblem[]
  /** The ads that now lack a file. The caller asks for their downloads. */
  fetchAgain: AdKey[]
}

/** `files` counts folders too, and more is refused before anything is copied. A larger file is skipped. */
export const importLimits = { files: 20_000, fileBytes: 4 * 2 ** 30 }

export interface Skipped {
  path: string
  /** Ready to show. */
  reason: string
}

export interface Intake {
  skipped: Skipped[]
  /** Why it ended early: cancelled, a full drive, or a library that went away. What was kept until then stays. */
  stopped?: Failure
}

export interface ImportReport extends Intake {
  added: AdKey[]
  /** Items that had these bytes before. They are left as they are, so the caller restores any that are in the trash. */
  already: AdKey[]
}

export interface AttachReport extends Intake {
  attached: KeptFile[]
}

const paths = z.array(z.string().max(32_767))
/** `brand` and `title` only name the files. */
const host = z.object({
  ad: z.string().min(1).max(4096),
  brand: z.string().optional(),
  title: z.string().optional(),
})

const table = z.string().regex(/^[a-z][a-zA-Z]*$/)
const cursor: z.ZodType<Cursor> = z.object({
  library: z.string(),
  generation: z.int(),
  seq: z.int(),
  offset: z.int().min(0),
  stamp: z.string(),
})

const entry = z.object({
  put: z.record(table, z.array(z.looseObject({ key: z.string().min(1) }))).optional(),
  del: z.record(table, z.array(z.string())).optional(),
  plannedAt: cursor.optional(),
}) as z.ZodType<Change & { plannedAt?: Cursor }>

export const libraryOperations = {
  /**
   * Answers once the entry is flushed to disk. `plannedAt` is how far the journal had been read when it was planned.
   * If the journal is another by now, it fails as `cancelled`.
   */
  'journal.append': operation(entry).gives(),
  /** The next few megabytes of entries after the cursor. */
  'journal.read': operation(z.object({ cursor: cursor.optional() })).gives<JournalPage>(),
  /** Takes the lock from the computer that holds it. */
  'library.takeOver': operation(z.undefined()).gives(),
  'library.storage': operation(z.undefined()).gives<StorageUse>(),
  /** Verifies every file against its hash, and every line of the journal. */
  'library.check': operation(z.undefined()).gives<CheckReport>(),
  /** Copies in the user's own pictures and videos, or folders of them, as items with the key `local:<hash>`. */
  'library.import': operation(z.object({ paths })).gives<ImportReport>(),
  /** Each file becomes the ad's picture or video when it has none, and otherwise `attachment-<hash>`. */
  'library.attach': operation(host.extend({ paths })).gives<AttachReport>(),
  /** Attaches a picture that the window made: a saved frame, or the cover that an imported video lacks. */
  'library.attachFrame': operation(host.extend({ bytes: z.instanceof(Uint8Array) })).gives<AttachReport>(),
  /** Stops the running task of that kind, and those that wait behind it. */
  'library.cancel': operation(z.object({ task })).gives(),
}

export interface LibraryEvents {
  'journal.grew': undefined
  'library.progress': Progress & { task: LibraryTask }
}
