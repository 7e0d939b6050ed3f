import { createBirpc, type BirpcReturn } from 'birpc'
import { createKeyTable, type KeysOf } from '@contract/search/key-table'
import type { IndexEvents, IndexFeed, IndexQueries } from '@contract/search/protocol'
import { overPort } from '../core/over-port'

type Calls = IndexFeed & IndexQueries

/** The text index, as the page and the engine both see it. */
export interface IndexLink {
  ask: <Name extends keyof Calls>(
    name: Name,
    ...input: Parameters<Calls[Name]>
  ) => Promise<ReturnType<Calls[Name]>>
  keysOf: KeysOf
}

/** So that an index which cannot start is not started again and again at full speed. */
const restartDelay = 1000

/** Connects when first asked. If the index's process ends, its calls fail and `changed` says when to ask again. */
export function linkToIndex(connect: () => Promise<MessagePort>, events: IndexEvents): IndexLink {
  let connection: Promise<BirpcReturn<Calls, IndexEvents>> | undefined

  async function open(): Promise<BirpcReturn<Calls, IndexEvents>> {
    const port = await connect()
    const index = createBirpc<Calls, IndexEvents>(events, overPort(port))
    port.addEventListener('close', () => {
      connection = undefined
      index.$close(new Error('The search stopped, and is starting again.'))
      setTimeout(events.changed, restartDelay)
    })
    return index
  }

  const ask: IndexLink['ask'] = async (name, ...input) =>
    (await (connection ??= open())).$call(name, ...input)
  return { ask, keysOf: createKeyTable((...range) => ask('keys', ...range)) }
}
