import type { Priority } from '@contract/operations/service'
import { backgroundJob, keptJob } from '@contract/operations/downloads'
import type { AdListCall } from '@contract/service/endpoints'
import { renewalGap } from './links'
import { steps, type Wanted } from './queue'
import type { Store } from './store'

/** Finds the wants that need a new link, by the priority at which one may be asked for. */
export interface RenewalQueue {
  /** A list call that can be repeated for some of them. */
  listCall: (priority: Priority) => { id: number; call: AdListCall } | undefined
  anyWaiting: (priority: Priority) => boolean
  /** Those at the earliest step come first. */
  waiting: (priority: Priority, limit: number) => Wanted[]
  ofAds: (keys: string[]) => Wanted[]
  ofCall: (id: number) => Wanted[]
}

/** A video that is tried again later is nobody's errand any more, whichever job first wanted it. */
const atPriority = `
  state = 'renew' AND job NOT IN (SELECT id FROM jobs WHERE paused) AND ?1 = CASE
    WHEN deferrals > 0 OR job = '${backgroundJob}' THEN 'background'
    WHEN job = '${keptJob}' THEN 'user'
    ELSE 'job' END`

export function createRenewalQueue(store: Store): RenewalQueue {
  return {
    listCall(priority) {
      const row = store.get<{ id: number; call: string }>(
        `SELECT calls.* FROM wants CROSS JOIN links USING (key) CROSS JOIN calls ON calls.id = links.call
         WHERE ${atPriority} AND step = ${steps.lists} AND (renewedAt IS NULL OR abs(?2 - renewedAt) >= ${renewalGap})
         LIMIT 1`,
        priority,
        Date.now(),
      )
      return row && { id: row.id, call: JSON.parse(row.call) as AdListCall }
    },
    anyWaiting: (priority) => !!store.get(`SELECT 1 FROM wants WHERE ${atPriority} LIMIT 1`, priority),
    waiting: (priority, limit) =>
      store.all<Wanted>(`SELECT * FROM wants WHERE ${atPriority} ORDER BY step LIMIT ?2`, priority, limit),
    ofAds: (keys) =>
      store.all<Wanted>(
        `SELECT * FROM wants WHERE key IN (SELECT value FROM json_each(?)) AND +state = 'renew'`,
        JSON.stringify(keys),
      ),
    ofCall: (id) =>
      store.all<Wanted>(
        `SELECT * FROM wants WHERE key IN (SELECT key FROM links WHERE call = ?) AND +state = 'renew'`,
        id,
      ),
  }
}
