import { watch } from 'vue'
import type { AdKey } from '@contract/records/ad'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'

/** Has the engine put these watched ads back into the search cache, whenever it has let them go. */
export function useRecalled(keys: () => readonly AdKey[]): void {
  const forgotten = useLive(async (wanted) => {
    const cached = new Set(await db.seen.where('key').anyOf(wanted).primaryKeys())
    return wanted.filter((key) => !cached.has(key))
  }, keys)
  watch(forgotten, (lacking = []) => {
    if (lacking.length > 0) engine('watch.recall', lacking).catch(console.error)
  })
}
