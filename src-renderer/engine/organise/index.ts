import { keptJob } from '@contract/operations/downloads'
import type { AdKey } from '@contract/records/ad'
import type { Engine } from '../core/engine'
import { fetchMedia } from '../library/media'
import { deleteForGood } from './empty-trash'
import { noteCommands, type NoteCommands } from './notes'
import { fileCommands, type FileCommands } from './own-files'
import { statusCommands, type StatusCommands } from './status'
import { tagCommands, type TagCommands } from './tags'

export interface OrganiseCommands extends TagCommands, NoteCommands, FileCommands, StatusCommands {
  'trash.delete': (keys: readonly AdKey[]) => Promise<number>
  /** Asks again for whatever files these ads lack. */
  'files.fetch': (keys: readonly AdKey[]) => Promise<void>
}

export function startOrganise(engine: Engine): OrganiseCommands {
  return {
    ...tagCommands(engine),
    ...noteCommands(engine),
    ...fileCommands(engine),
    ...statusCommands(engine),
    'trash.delete': (keys) => deleteForGood(engine, keys),
    'files.fetch': (keys) => fetchMedia(engine, keys, keptJob),
  }
}
