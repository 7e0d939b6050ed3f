import type { Tables } from './tables'

export type TableName = keyof Tables

/** One transaction. Deletes apply before puts. Every row has a string `key`. */
export interface Change {
  put?: { [Name in TableName]?: Tables[Name][] }
  del?: { [Name in TableName]?: string[] }
}

/** One line of the journal. */
export interface Entry extends Change {
  seq: number
  at: number
  /** The id of the device that wrote it. A row keeps its device through compaction. */
  by?: string
}

/** How far a follower has read. A follower stores it as it is and hands it back. */
export interface Cursor {
  library: string
  /** Changes when the journal is compacted. */
  generation: number
  seq: number
  /** Bytes read. */
  offset: number
  /** Identifies the last entry read, so that a journal restored from a backup is noticed. */
  stamp: string
}

export interface JournalPage {
  /** The cursor did not belong to this journal: the follower empties its copy, and `lines` start at the beginning. */
  reset: boolean
  /** Whole entries as JSON Lines. Text crosses the bridge far faster than objects do. */
  lines: string
  cursor: Cursor
  /** The journal's length. The follower has caught up when `cursor.offset` reaches it. */
  size: number
}
