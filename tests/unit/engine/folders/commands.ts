// The engine's own folder commands and undo history, on a computer's journal. Ads are not kept: there is no Dexie.
import type { Engine, Plan } from '@renderer/engine/core/engine'
import { createHistory } from '@renderer/engine/core/history'
import { folderCommands } from '@renderer/engine/folders/folder-commands'
import { itemCommands } from '@renderer/engine/folders/item-commands'
import type { Links } from '@renderer/engine/folders/links'
import type { Computer } from './computer'

export function commandsOn(computer: Computer) {
  const { ledger, runner } = computer
  const history = createHistory()
  const members = () => computer.names.flatMap((name) => computer.members(name))
  const empty = { bulkGet: async () => [] }
  const db = {
    ...{ kept: empty, ads: empty, seen: empty, dropped: empty },
    members: {
      bulkGet: async (keys: string[]) => keys.map((key) => members().find((each) => each.key === key)),
      where: ({ folder }: { folder: string }) => {
        const read = async () => members().filter((each) => each.folder === folder)
        return { toArray: read, sortBy: read }
      },
    },
  }
  const write = async (plan: Plan) => computer.apply((await plan()) ?? {})
  const engine = { db, history, write } as unknown as Engine
  const sync = { ledger, runner, owner: () => computer.owner }
  const links = { current: (key: string) => key } as Links
  return { ...folderCommands(engine, sync), ...itemCommands(engine, sync, links), undo: history.undo }
}
