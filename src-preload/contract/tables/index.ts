import type { FolderTables } from './folders'
import type { LibraryTables } from './library'
import type { OrganiseTables } from './organise'
import type { JobTables } from './jobs'
import type { WatchTables } from './watch'
import type { StudyTables } from './study'
import type { BriefTables } from './briefs'

/** The row type of each table in the journal. */
export type Tables = LibraryTables &
  OrganiseTables &
  FolderTables &
  JobTables &
  WatchTables &
  StudyTables &
  BriefTables
