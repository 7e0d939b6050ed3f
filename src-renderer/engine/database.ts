import { Dexie, type Table } from 'dexie'
import type { Cursor } from '@contract/journal'
import type { Tables } from '@contract/tables'
import { cacheStores, type CacheTables } from './cache/stores'
import type { Stores } from './core/stores'
import { wideDeletes } from './core/wide-deletes'
import { folderStores } from './folders/stores'
import type { Survey } from './library/missing'
import { libraryStores } from './library/stores'
import { organiseStores } from './organise/stores'
import { jobStores } from './jobs/stores'
import { watchStores } from './watch/stores'
import type { SavedPrints } from './study/loaded-prints'
import { studyStores } from './study/stores'
import { briefStores } from './briefs/stores'

/** The tables that follow the journal. */
export const journalStores: Stores<Tables> = {
  ...libraryStores,
  ...organiseStores,
  ...folderStores,
  ...jobStores,
  ...watchStores,
  ...studyStores,
  ...briefStores,
}

interface OwnTables {
  /** How far the journal has been applied, and what has been derived from it up to some point. */
  position: { key: 'journal'; cursor: Cursor } | Survey | SavedPrints
  /** What the engine is doing, for the page to show. See `signal`. */
  signals: { key: string; value: unknown }
}

type Rows = Tables & CacheTables & OwnTables

/** Only the engine writes to it. The page opens it too, to read. */
export type Database = Dexie & { [Name in keyof Rows]: Table<Rows[Name], string> }

export async function openDatabase(libraryId: string): Promise<Database> {
  const db = new Dexie(`library-${libraryId}`, { cache: 'disabled', chromeTransactionDurability: 'relaxed' })
  db.version(1).stores({ ...journalStores, ...cacheStores, position: 'key', signals: 'key' })
  db.use(wideDeletes)
  try {
    await db.open()
  } catch {
    // It is only a copy: the journal fills it again.
    await db.delete()
    await db.open()
  }
  return db as Database
}
