import { preference } from '../core/preference'

/** A saved search of the library. */
export interface SmartFolder {
  id: string
  name: string
  /** As in the query of `/library`. Tags are held by name, in the lists `tag` and `not_tag`. */
  search: Record<string, string | number | boolean | string[] | undefined>
}

export const smartFolders = preference<SmartFolder[]>('smartFolders', [])
