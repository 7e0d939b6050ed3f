import { AppError } from '@contract/failure'
import type { Change } from '@contract/journal'
import type { Intent } from '@contract/tables/folders'
import type { Engine } from '../core/engine'
import type { Sync } from './start-sync'
import { discard, lookAgain, retry } from './sync/decisions'
import { mergeBoard } from './sync/reads'
import { groupChanges } from './sync/standing'
import { boardId } from './typed'

export interface SyncCommands {
  /** One folder or board, or everything. */
  'sync.now': (key?: string) => void
  /** The folder or board on screen, which is looked at first. */
  'sync.watch': (key: string | undefined) => void
  /** Each takes the id of a `ChangeGroup`. */
  'sync.retry': (group: string) => Promise<void>
  'sync.discard': (group: string) => Promise<void>
  /** The first few items of a group. */
  'sync.itemsOf': (group: string, limit: number) => string[]
  'sync.lookAgain': (folder: string) => Promise<void>
  /** Takes its link or id, and gives the id. */
  'boards.add': (text: string) => Promise<string>
  /** Its folders stay. */
  'boards.forget': (id: string) => Promise<void>
}

export function syncCommands({ ask, edit, write }: Engine, { ledger, runner, owner }: Sync): SyncCommands {
  const intentsIn = (group: string): Intent[] => groupChanges(ledger, Date.now()).get(group)?.intents ?? []

  return {
    'sync.now': runner.syncNow,
    'sync.watch': runner.setOpen,
    'sync.retry': async (group) => {
      const folder = intentsIn(group)[0]?.folder
      await write(() => retry(ledger, intentsIn(group)))
      runner.syncNow(folder)
    },
    'sync.discard': (group) => write(() => discard(ledger, intentsIn(group), Date.now())),
    'sync.itemsOf': (group, limit) =>
      intentsIn(group)
        .slice(0, limit)
        .flatMap(({ item }) => item ?? []),
    'sync.lookAgain': async (folder) => {
      await write(() => lookAgain(ledger, folder))
      runner.syncNow(folder)
    },
    'boards.add': async (text) => {
      const board = await ask(
        { endpoint: 'boards.get', params: { board_id: boardId(text) } },
        { priority: 'user', purpose: 'sync' },
      )
      await write((): Change => {
        const account = owner()
        if (!account || runner.state().account !== account.account)
          throw new AppError('not_connected', 'Sync is still starting. Add the board once it runs.')
        return mergeBoard(ledger, account, board, Date.now())
      })
      return board.id
    },
    'boards.forget': (id) => edit('Remove board', () => ({ del: { boards: [id] } })),
  }
}
