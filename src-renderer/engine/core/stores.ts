/** Dexie's index definitions for some tables. */
export type Stores<Rows> = Record<keyof Rows, string>
