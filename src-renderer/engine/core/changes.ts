import type { Change, Entry, TableName } from '@contract/journal'
import type { Database } from '../database'

interface Row {
  key: string
}

export function putsOf(change: Change): [TableName, Row[]][] {
  return Object.entries(change.put ?? {}) as [TableName, Row[]][]
}

export function deletesOf(change: Change): [TableName, string[]][] {
  return Object.entries(change.del ?? {}) as [TableName, string[]][]
}

/** One change with the effect of several in a row. Each row is in it once, and no table is in it empty. */
export function combine(...changes: Change[]): Change {
  const tables = new Map<TableName, Map<string, Row | undefined>>()
  const rowsOf = (table: TableName): Map<string, Row | undefined> =>
    tables.get(table) ?? (tables.set(table, new Map()), rowsOf(table))

  for (const change of changes) {
    for (const [table, keys] of deletesOf(change)) for (const key of keys) rowsOf(table).set(key, undefined)
    for (const [table, rows] of putsOf(change)) for (const row of rows) rowsOf(table).set(row.key, row)
  }

  const put: Partial<Record<TableName, Row[]>> = {}
  const del: Change['del'] = {}
  for (const [table, rows] of tables) {
    for (const [key, row] of rows) {
      if (row) (put[table] ??= []).push(row)
      else (del[table] ??= []).push(key)
    }
  }
  return { put: put as Change['put'], del }
}

export function isEmpty(change: Change): boolean {
  return [...putsOf(change), ...deletesOf(change)].every(([, rows]) => rows.length === 0)
}

/** The effect of a page of the journal. */
export function readLines(lines: string): Change {
  const entries = lines.split('\n').flatMap((line) => (line ? [JSON.parse(line) as Entry] : []))
  return combine(...entries)
}

/** The change that would take back one that has not been applied yet. */
export async function invert(db: Database, change: Change): Promise<Change> {
  const touched = [
    ...deletesOf(change),
    ...putsOf(change).map(([table, rows]): [TableName, string[]] => [table, rows.map((row) => row.key)]),
  ]
  const inverses = touched.map(async ([table, keys]): Promise<Change> => {
    const before = await db.table<Row, string>(table).bulkGet(keys)
    return { del: { [table]: keys }, put: { [table]: before.filter((row) => row !== undefined) } }
  })
  return combine(...(await Promise.all(inverses)))
}
