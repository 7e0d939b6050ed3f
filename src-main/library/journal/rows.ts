import { DatabaseSync, type StatementSync } from 'node:sqlite'
import { discardDatabase } from '../file-index'
import type { AnyEntry } from './lines'

export interface LiveRow {
  name: string
  device: string | null
  json: string
}

/** The rows that a replay leaves, on disk because they may not fit in memory. */
export interface LiveRows {
  apply: (entries: AnyEntry[]) => void
  bytes: () => number
  /** Small tables, then each kept ad's rows from the newest on, then the rest: a rebuild is of use early. */
  inOrder: () => Generator<LiveRow[]>
  discard: () => void
}

const schema = `
  PRAGMA synchronous = OFF;
  PRAGMA journal_mode = OFF;
  CREATE TABLE live (name TEXT, key TEXT, ad TEXT, keptAt REAL, device TEXT, json TEXT, PRIMARY KEY (name, key));
  CREATE INDEX live_by_ad ON live (ad);
  CREATE INDEX live_by_kept ON live (keptAt) WHERE keptAt IS NOT NULL;`

const smallTableRows = 2000
const sliceRows = 500

function* inSlices(rows: Iterable<unknown>): Generator<LiveRow[]> {
  let slice: LiveRow[] = []
  for (const row of rows) {
    if (slice.push(row as LiveRow) < sliceRows) continue
    yield slice
    slice = []
  }
  yield slice
}

export function collectRows(path: string): LiveRows {
  discardDatabase(path)
  const database = new DatabaseSync(path)
  database.exec(schema)
  const put = database.prepare('REPLACE INTO live VALUES (?, ?, ?, ?, ?, ?)')
  const remove = database.prepare(
    'DELETE FROM live WHERE name = ? AND key = ? RETURNING octet_length(json) AS bytes',
  )
  let bytes = 0

  // SQLite would take keys that differ only in half a surrogate pair for the same.
  const quote = JSON.stringify
  const drop = (name: string, key: string): void => {
    bytes -= Number(remove.get(name, quote(key))?.bytes ?? 0)
  }

  return {
    apply: (entries) => {
      database.exec('BEGIN')
      for (const entry of entries) {
        for (const [name, keys] of Object.entries(entry.del ?? {})) for (const key of keys) drop(name, key)
        for (const [name, rows] of Object.entries(entry.put ?? {}))
          for (const row of rows) {
            const json = JSON.stringify(row)
            const keptAt = name === 'kept' && typeof row.keptAt === 'number' ? row.keptAt : null
            drop(name, row.key)
            put.run(name, quote(row.key), quote(row.ad ?? row.key), keptAt, entry.by ?? null, json)
            bytes += Buffer.byteLength(json)
          }
      }
      database.exec('COMMIT')
    },
    bytes: () => bytes,
    inOrder: function* () {
      database.exec(
        `CREATE TABLE small AS SELECT name FROM live GROUP BY name HAVING count(*) <= ${smallTableRows}`,
      )
      const select = (source: string): StatementSync =>
        database.prepare(`SELECT live.name, live.device, live.json FROM ${source}`)
      const large = 'live.name NOT IN small'
      // Each step follows an index or takes a slice, so that none works through the whole table while the app waits.
      const small = select('small CROSS JOIN live ON live.name = small.name')
      const ofKeptAds = select(`live AS kept INDEXED BY live_by_kept
        CROSS JOIN live INDEXED BY live_by_ad ON live.ad = kept.key
        WHERE kept.keptAt IS NOT NULL AND ${large} ORDER BY kept.keptAt DESC`)
      const others =
        select(`live WHERE live.rowid >= ?1 AND live.rowid < ?1 + ${sliceRows} AND ${large} AND NOT EXISTS
        (SELECT 1 FROM live AS kept WHERE kept.name = 'kept' AND kept.key = live.ad AND kept.keptAt IS NOT NULL)`)
      yield* inSlices(small.iterate())
      yield* inSlices(ofKeptAds.iterate())
      const last = Number(database.prepare('SELECT max(rowid) AS last FROM live').get()?.last)
      for (let first = 0; first <= last; first += sliceRows) yield* inSlices(others.all(first))
    },
    discard: () => {
      database.close()
      discardDatabase(path)
    },
  }
}
