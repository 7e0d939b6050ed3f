import type { Database } from '../database'

export interface Signal<Value> {
  read: (db: Database) => Promise<Value | undefined>
  publish: (db: Database, value: Value) => Promise<void>
}

/** A value that the engine publishes and the page reads live, such as sync progress. It is forgotten at each start. */
export function signal<Value>(key: string): Signal<Value> {
  return {
    read: async (db) => (await db.signals.get(key))?.value as Value | undefined,
    publish: async (db, value) => {
      await db.signals.put({ key, value })
    },
  }
}
