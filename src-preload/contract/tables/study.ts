export type StudyTables = object
