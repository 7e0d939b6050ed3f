export type WatchTables = object
