import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Batch, IndexEvents, IndexFeed, IndexQueries } from '@contract/search/protocol'
import { discardDatabase, isDamage } from './database'
import { stepsOf } from './edits'
import { createQueries } from './queries'
import { openStore, type Store } from './store'

export interface SearchIndex {
  calls: IndexFeed & IndexQueries
  /** Loads what the first bulk edit would otherwise wait for. */
  warmUp: () => void
  close: () => void
}

/** How long a batch runs before waiting queries get their turn. They see the part of it that is done. */
const turnMilliseconds = 8

export function openSearchIndex(path: string, events: IndexEvents): SearchIndex {
  let opened: { store: Store; queries: IndexQueries } | undefined
  let feeding: Promise<unknown> = Promise.resolve()

  /** Closing rolls back an unfinished batch, and the next call reads what is on disk. */
  function close(): void {
    opened?.store.database.close()
    opened = undefined
  }

  function empty(): void {
    close()
    discardDatabase(path)
    events.emptied()
    events.changed()
  }

  /** Damage can show at any read. The work is then done on a new, empty index. */
  function use<Value>(work: (index: NonNullable<typeof opened>) => Value): Value {
    const attempt = (): Value => {
      if (!opened) {
        const store = openStore(path)
        opened = { store, queries: createQueries(store) }
      }
      return work(opened)
    }
    try {
      return attempt()
    } catch (error) {
      if (!isDamage(error)) throw error
      empty()
      return attempt()
    }
  }

  function inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const done = feeding.then(work)
    feeding = done.catch(() => undefined)
    return done
  }

  async function apply({ edits, position }: Batch): Promise<boolean> {
    const store = use((index) => index.store)
    if (position && position.from !== store.position) return false
    let taken = 0
    try {
      store.database.exec('BEGIN')
      let turnEnds = performance.now() + turnMilliseconds
      for (const edit of edits) {
        const { count, take } = stepsOf(store, edit)
        for (let step = 0; step < count; step++) {
          take(step)
          if (++taken % 16 !== 0 || performance.now() < turnEnds) continue
          await nextTurn()
          if (opened?.store !== store) return false
          turnEnds = performance.now() + turnMilliseconds
        }
      }
      if (position) store.position = position.to
      store.commit()
    } catch (error) {
      if (isDamage(error)) {
        empty()
        return false
      }
      close()
      events.changed()
      throw error
    }
    if (taken > 0) events.changed()
    return true
  }

  return {
    calls: {
      position: () => inTurn(() => use(({ store }) => store.position)),
      apply: (batch) => inTurn(() => apply(batch)),
      reset: () => inTurn(empty),
      search: (...input) => use(({ queries }) => queries.search(...input)),
      keys: (...input) => use(({ queries }) => queries.keys(...input)),
      facets: (...input) => use(({ queries }) => queries.facets(...input)),
      sidebar: (...input) => use(({ queries }) => queries.sidebar(...input)),
    },
    warmUp: () => void use(({ store }) => store.keys.lookup()),
    close,
  }
}
