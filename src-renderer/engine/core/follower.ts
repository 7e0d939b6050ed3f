import type { Change, Cursor, JournalPage } from '@contract/journal'
import { journalStores, type Database } from '../database'
import { deletesOf, putsOf, readLines } from './changes'
import type { MainLink } from './main-link'
import { signal } from './signal'

/** From 0 to 1 while Dexie is being filled from a long journal. */
export const rebuildProgress = signal<number | undefined>('rebuild')

const followed = Object.keys(journalStores)

/** The rows and the position move in one transaction, so an interruption leaves them in step. */
async function apply(db: Database, page: JournalPage, change: Change): Promise<void> {
  const deletes = deletesOf(change).filter(([table]) => followed.includes(table))
  const puts = putsOf(change).filter(([table]) => followed.includes(table))
  const tables = page.reset ? followed : [...deletes, ...puts].map(([table]) => table)

  await db.transaction('rw', [...tables, 'position'], async () => {
    if (page.reset) await Promise.all(followed.map((table) => db.table(table).clear()))
    await Promise.all([
      ...deletes.map(([table, keys]) => db.table(table).bulkDelete(keys)),
      ...puts.map(([table, rows]) => db.table(table).bulkPut(rows)),
      db.position.put({ key: 'journal', cursor: page.cursor }),
    ])
  })
}

export interface Following {
  /** Told of each page before it is applied. `behind` says that more will follow it. */
  read: (page: { reset: boolean; behind: boolean }) => void
  applied: (change: Change, reset: boolean) => void
}

/** Brings Dexie up to the end of the journal, and gives that end. Only one of these may run at a time. */
export async function follow(
  db: Database,
  main: MainLink['main'],
  { read, applied }: Following,
): Promise<Cursor> {
  for (let pages = 0; ; pages++) {
    const position = await db.position.get('journal')
    const page = await main('journal.read', { cursor: position?.cursor })
    const behind = page.cursor.offset < page.size
    read({ reset: page.reset, behind })
    if (page.reset || page.lines) {
      const change = readLines(page.lines)
      await apply(db, page, change)
      applied(change, page.reset)
    }

    if (behind || pages > 0)
      await rebuildProgress.publish(db, behind ? page.cursor.offset / page.size : undefined)
    if (!behind) return page.cursor
  }
}

/**
 * Brings something that was derived from the journal up to its end, and gives that end. Undefined means that it has to
 * be made afresh: the journal is another by now, or `take` has said no to a change.
 */
export async function takeChangesSince(
  main: MainLink['main'],
  from: Cursor,
  take: (change: Change) => boolean,
): Promise<Cursor | undefined> {
  for (let cursor = from; ;) {
    const page = await main('journal.read', { cursor })
    if (page.reset || !take(readLines(page.lines))) return undefined
    cursor = page.cursor
    if (cursor.offset >= page.size) return cursor
  }
}
