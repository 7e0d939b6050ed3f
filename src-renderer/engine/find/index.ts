import type { AdKey } from '@contract/records/ad'
import type { Query } from '@contract/search/query'
import type { Engine } from '../core/engine'
import { startFeed, type Feed } from './feed'

export interface FindCommands {
  /** Resolves once the index holds all that has been written. */
  'find.caughtUp': () => Promise<void>
  /** See `findKeys`. */
  'find.keys': (query: Query) => Promise<AdKey[]>
}

const feeds = new WeakMap<Engine, Feed>()

function feedOf(engine: Engine): Feed {
  const feed = feeds.get(engine) ?? startFeed(engine)
  feeds.set(engine, feed)
  return feed
}

/** Every ad that matches, in order, as of all that has been written. With no scope, the trash is left out. */
export async function findKeys(engine: Engine, query: Query): Promise<AdKey[]> {
  const feed = feedOf(engine)
  await feed.fed()
  return (await feed.keysOf(await feed.ask('search', query))) ?? findKeys(engine, query)
}

export function startFind(engine: Engine): FindCommands {
  return { 'find.caughtUp': feedOf(engine).fed, 'find.keys': (query) => findKeys(engine, query) }
}
