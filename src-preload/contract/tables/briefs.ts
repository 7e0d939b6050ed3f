export type BriefTables = object
