import type { Engine } from '../core/engine'
import { folderCommands, type FolderCommands } from './folder-commands'
import { itemCommands, type ItemCommands } from './item-commands'
import { startLinks } from './links'
import { startSync } from './start-sync'
import { syncCommands, type SyncCommands } from './sync-commands'

export type FoldersCommands = FolderCommands & ItemCommands & SyncCommands

export function startFolders(engine: Engine): FoldersCommands {
  const links = startLinks(engine)
  const sync = startSync(engine, links)
  return {
    ...folderCommands(engine, sync),
    ...itemCommands(engine, sync, links),
    ...syncCommands(engine, sync),
  }
}
