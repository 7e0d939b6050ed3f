import type { LibraryTables } from './library'

/** The row type of each table in the journal. */
export type Tables = LibraryTables
