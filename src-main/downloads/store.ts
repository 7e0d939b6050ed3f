import { mkdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { schema, schemaVersion } from './schema'

/** The disposable SQLite file behind the links, the queue and the picture cache. */
export interface Store {
  /* eslint-disable @typescript-eslint/no-unnecessary-type-parameters -- the caller's SQL decides the row */
  get: <Row>(sql: string, ...values: SQLInputValue[]) => Row | undefined
  all: <Row>(sql: string, ...values: SQLInputValue[]) => Row[]
  /* eslint-enable @typescript-eslint/no-unnecessary-type-parameters */
  /** Gives the number of rows changed. Writes reach the file together, a moment later. */
  run: (sql: string, ...values: SQLInputValue[]) => number
  /** False when the disk would not take the writes. */
  commit: () => boolean
  isOpen: () => boolean
  close: () => void
}

const commitDelay = 250

const sqliteCodes = { damage: [11 /* CORRUPT */, 26 /* NOTADB */], disk: [10 /* IOERR */, 13 /* FULL */] }

function isFrom(cause: keyof typeof sqliteCodes, error: unknown): boolean {
  return sqliteCodes[cause].includes(((error as { errcode?: number }).errcode ?? 0) & 0xff)
}

function furnish(database: DatabaseSync): DatabaseSync {
  database.exec(`PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL;
    BEGIN; ${schema}; PRAGMA user_version = ${schemaVersion}; COMMIT`)
  return database
}

function create(path: string): DatabaseSync {
  try {
    mkdirSync(dirname(path), { recursive: true })
    for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true })
    return furnish(new DatabaseSync(path))
  } catch {
    // A full disk must not keep the user from the library, where they can make room.
    return furnish(new DatabaseSync(':memory:'))
  }
}

function open(path: string): DatabaseSync {
  let database: DatabaseSync | undefined
  try {
    database = new DatabaseSync(path)
    database.exec('PRAGMA synchronous = OFF')
    if (database.prepare('PRAGMA user_version').get()?.user_version === schemaVersion) return database
  } catch (error) {
    if (isFrom('disk', error)) return furnish(new DatabaseSync(':memory:'))
  }
  database?.close()
  return create(path)
}

/**
 * Nothing here is flushed: all of it can be learned again, so a damaged file is replaced by an empty one.
 * `onLoss` says that this has happened, or that a full disk has undone the latest writes.
 */
export function openStore(profile: string, onLoss: () => void): Store {
  const path = join(profile, 'downloads.sqlite')
  const statements = new Map<string, StatementSync>()
  let database = open(path)
  let timer: NodeJS.Timeout | undefined

  function use<Result>(sql: string, work: (statement: StatementSync) => Result): Result {
    try {
      const statement = statements.get(sql) ?? database.prepare(sql)
      statements.set(sql, statement)
      return work(statement)
    } catch (error) {
      if (!isFrom('damage', error)) throw error
      statements.clear()
      database.close()
      database = create(path)
      setImmediate(onLoss)
      return work(database.prepare(sql))
    }
  }

  function undo(): void {
    if (database.isTransaction) database.exec('ROLLBACK')
    setImmediate(onLoss)
  }

  function commit(): boolean {
    clearTimeout(timer)
    timer = undefined
    try {
      if (database.isTransaction) database.exec('COMMIT')
      return true
    } catch {
      undo()
      return false
    }
  }

  return {
    get: (sql, ...values) => use(sql, (statement) => statement.get(...values) as never),
    all: (sql, ...values) => use(sql, (statement) => statement.all(...values) as never),
    run(sql, ...values) {
      if (!database.isTransaction) database.exec('BEGIN')
      timer ??= setTimeout(commit, commitDelay)
      try {
        return use(sql, (statement) => Number(statement.run(...values).changes))
      } catch (error) {
        if (!isFrom('disk', error)) throw error
        undo()
        return 0
      }
    },
    commit,
    isOpen: () => database.isOpen,
    close() {
      commit()
      database.close()
    },
  }
}
