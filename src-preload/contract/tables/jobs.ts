export type JobTables = object
