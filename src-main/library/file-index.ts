import { mkdirSync, rmSync, statSync } from 'node:fs'
import { uptime } from 'node:os'
import { dirname } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { crc32 } from 'node:zlib'
import { z } from 'zod'
import type { Cursor } from '@contract/journal'
import type { KeptFile } from '@contract/tables/library'
import { hasCode } from './disk'
import type { AnyEntry } from './journal/lines'
import { isMediaPath } from './layout'

/** The journal's `files` table by key, hash and path. It is derived, so it is never flushed and may be thrown away. */
export interface FileIndex {
  cursor: () => Cursor | undefined
  byKey: (key: string) => KeptFile | undefined
  byHash: (hash: string) => KeptFile | undefined
  byPath: (path: string) => KeptFile[]
  /** The rows of the next paths, in order of path. */
  after: (path: string) => KeptFile[]
  /** An estimate of the journal's size if it were compacted. */
  liveBytes: () => number
  /** What `work` applies holds only if it gives the cursor that it has reached. */
  advance: (work: () => Cursor | Promise<Cursor>) => Promise<void>
  /** Gives the paths that lost a row. */
  apply: (change: Pick<AnyEntry, 'put' | 'del'>) => string[]
  clear: () => void
  close: () => void
}

const schema = `
  PRAGMA synchronous = OFF;
  PRAGMA journal_mode = WAL;
  CREATE TABLE IF NOT EXISTS files (key TEXT PRIMARY KEY, hash TEXT, path TEXT, row TEXT);
  CREATE INDEX IF NOT EXISTS files_by_hash ON files (hash);
  CREATE INDEX IF NOT EXISTS files_by_path ON files (path);
  CREATE TABLE IF NOT EXISTS sample (id TEXT PRIMARY KEY, bytes INTEGER) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS position (one INTEGER PRIMARY KEY, cursor TEXT);`

/** The size of one row in this many is tracked, in every table. */
const sampleRate = 64

const usableRow = z.object({
  ad: z.string(),
  role: z.string(),
  hash: z.string(),
  path: z.string().refine(isMediaPath),
  type: z.string(),
  size: z.number(),
})

export function isIndexFailure(error: unknown): boolean {
  return hasCode(error, 'ERR_SQLITE_ERROR') || error instanceof SyntaxError
}

export function discardDatabase(path: string): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true })
}

/** With no flushes, a power cut can leave any mix of old and new pages, which may still look sound. */
function wasOpenAtShutdown(path: string): boolean {
  const log = statSync(`${path}-wal`, { throwIfNoEntry: false })
  return log !== undefined && log.mtimeMs < Date.now() - uptime() * 1000
}

/** With no path it lives in memory. */
export function openFileIndex(path: string | undefined): FileIndex {
  if (path) mkdirSync(dirname(path), { recursive: true })
  if (path && wasOpenAtShutdown(path)) discardDatabase(path)
  const database = new DatabaseSync(path ?? ':memory:')
  try {
    database.exec(schema)
    return indexOn(database)
  } catch (error) {
    database.close()
    throw error
  }
}

function indexOn(database: DatabaseSync): FileIndex {
  const rowsWhere = (condition: string): ((value: string) => KeptFile[]) => {
    const select = database.prepare(`SELECT row FROM files WHERE ${condition}`)
    return (value) => select.all(value).map(({ row }) => JSON.parse(row as string) as KeptFile)
  }
  const withKey = rowsWhere('key = ?')
  const withHash = rowsWhere('hash = ? LIMIT 1')
  const insert = database.prepare('INSERT INTO files VALUES (?, ?, ?, ?)')
  const remove = database.prepare('DELETE FROM files WHERE key = ? RETURNING path')
  const weigh = database.prepare('REPLACE INTO sample VALUES (?, ?)')
  const weight = database.prepare('SELECT total(bytes) AS bytes FROM sample')
  const getCursor = database.prepare('SELECT cursor FROM position')
  const setCursor = database.prepare('REPLACE INTO position VALUES (1, ?)')

  const sample = (table: string, key: string, row?: object): void => {
    if (crc32(key) % sampleRate === 0)
      weigh.run(`${table} ${key}`, row ? Buffer.byteLength(JSON.stringify(row)) : 0)
  }

  return {
    cursor: () => {
      const found = getCursor.get()
      return found && (JSON.parse(found.cursor as string) as Cursor)
    },
    byKey: (key) => withKey(key)[0],
    byHash: (hash) => withHash(hash)[0],
    byPath: rowsWhere('path = ?'),
    after: rowsWhere(
      'path IN (SELECT DISTINCT path FROM files WHERE path > ? ORDER BY path LIMIT 1000) ORDER BY path',
    ),
    liveBytes: () => Number(weight.get()?.bytes) * sampleRate,
    advance: async (work) => {
      database.exec('BEGIN')
      try {
        setCursor.run(JSON.stringify(await work()))
        database.exec('COMMIT')
      } finally {
        if (database.isTransaction) database.exec('ROLLBACK')
      }
    },
    apply: ({ put = {}, del = {} }) => {
      for (const [table, keys] of Object.entries(del)) for (const key of keys) sample(table, key)
      for (const [table, rows] of Object.entries(put)) for (const row of rows) sample(table, row.key, row)
      const released = (del.files ?? []).flatMap((key) => remove.all(key))
      for (const row of put.files ?? []) {
        released.push(...remove.all(row.key))
        const usable = usableRow.safeParse(row).data
        if (usable) insert.run(row.key, usable.hash, usable.path, JSON.stringify(row))
      }
      return released.map(({ path }) => path as string)
    },
    clear: () => database.exec('DELETE FROM files; DELETE FROM sample'),
    close: () => database.close(),
  }
}
