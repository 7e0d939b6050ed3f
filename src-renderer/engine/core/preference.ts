import type { Change } from '@contract/journal'
import type { Database } from '../database'

export interface Preference<Value> {
  key: string
  initial: Value
  read: (db: Database) => Promise<Value>
  change: (value: Value) => Change
}

/** A small value that is kept in the journal, such as the muted brands. */
export function preference<Value>(key: string, initial: Value): Preference<Value> {
  return {
    key,
    initial,
    read: async (db) => ((await db.preferences.get(key))?.value as Value | undefined) ?? initial,
    change: (value) => ({ put: { preferences: [{ key, value }] } }),
  }
}
