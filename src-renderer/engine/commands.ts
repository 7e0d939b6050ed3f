import { startBriefs, type BriefsCommands } from './briefs'
import { startCache, type CacheCommands } from './cache'
import { coreCommands, type CoreCommands } from './core/commands'
import type { Engine } from './core/engine'
import { startFolders, type FoldersCommands } from './folders'
import { startOrganise, type OrganiseCommands } from './organise'
import { startFind, type FindCommands } from './find'
import { startJobs, type JobsCommands } from './jobs'
import { startWatch, type WatchCommands } from './watch'
import { startStudy, type StudyCommands } from './study'
import { startLibrary, type LibraryCommands } from './library'

/** All that the page may ask of the engine. */
export type Commands = CoreCommands &
  CacheCommands &
  LibraryCommands &
  FoldersCommands &
  OrganiseCommands &
  FindCommands &
  JobsCommands &
  WatchCommands &
  StudyCommands &
  BriefsCommands

/** Starts each part of the engine. */
export function startParts(engine: Engine): Commands {
  return {
    ...coreCommands(engine),
    ...startCache(engine),
    ...startLibrary(engine),
    ...startFolders(engine),
    ...startOrganise(engine),
    ...startFind(engine),
    ...startJobs(engine),
    ...startWatch(engine),
    ...startStudy(engine),
    ...startBriefs(engine),
  }
}
