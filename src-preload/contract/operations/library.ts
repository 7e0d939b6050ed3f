import { z } from 'zod'
import type { Change, Cursor, JournalPage } from '../journal'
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

const table = z.string().regex(/^[a-z][a-zA-Z]*$/)
const change = z.object({
  put: z.record(table, z.array(z.looseObject({ key: z.string().min(1) }))).optional(),
  del: z.record(table, z.array(z.string())).optional(),
}) as z.ZodType<Change>

const cursor: z.ZodType<Cursor> = z.object({
  library: z.string(),
  generation: z.int(),
  seq: z.int(),
  offset: z.int().min(0),
  stamp: z.string(),
})

export const libraryOperations = {
  /** Answers once the entry is flushed to disk. */
  'journal.append': operation(change).gives(),
  /** The next few megabytes of entries after the cursor. */
  'journal.read': operation(z.object({ cursor: cursor.optional() })).gives<JournalPage>(),
  /** Takes the lock from the computer that holds it. */
  'library.takeOver': operation(z.undefined()).gives(),
}

export interface LibraryEvents {
  'journal.grew': undefined
}
