import type { FolderTables } from '@contract/tables/folders'
import type { Stores } from '../core/stores'

export const folderStores: Stores<FolderTables> = {
  folders: 'key',
  members: 'key, folder, item',
  mirrors: 'key',
  serverLinks: 'key',
  savedItems: 'key, item',
  intents: 'key',
  syncAccounts: 'key',
  boards: 'key',
}
