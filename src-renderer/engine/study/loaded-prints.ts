import type { Cursor } from '@contract/journal'
import type { Fingerprint } from '@contract/tables/study'
import type { Engine } from '../core/engine'
import { takeChangesSince } from '../core/follower'
import type { Database } from '../database'
import { createPrintIndex, type PackedPrints, type PrintIndex } from './print-index'

export type Prints = Record<'pictures' | 'videos', PrintIndex>

/** The prints of the library when its journal ended at `cursor`. One row is read far sooner than a row for each file. */
export interface SavedPrints extends Record<keyof Prints, PackedPrints> {
  key: 'prints'
  cursor: Cursor
}

const page = 2000
/** Bytes of journal that are worth saving the prints again, so as not to read them at each start. */
const longTail = 2 ** 20
const releaseAfter = 10 * 60_000

export function indexFor(prints: Prints, { key }: Pick<Fingerprint, 'key'>): PrintIndex {
  return key.endsWith(' video') ? prints.videos : prints.pictures
}

function addAll(prints: Prints, rows: Fingerprint[]): void {
  for (const row of rows) indexFor(prints, row).add(row.hash, row.prints)
}

/** In pages, so that other reads and commands get their turns. */
async function readRows(db: Database): Promise<Prints> {
  const prints = { pictures: createPrintIndex(), videos: createPrintIndex() }
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: Fingerprint[] = await db.fingerprints.where('key').above(after).limit(page).toArray()
    addAll(prints, rows)
    after = rows.at(page - 1)?.key
  }
  return prints
}

function save(db: Database, { pictures, videos }: Prints, cursor: Cursor): void {
  // After the search that is waiting for them.
  setTimeout(() => {
    db.position
      .put({ key: 'prints', cursor, pictures: pictures.pack(), videos: videos.pack() })
      .catch(console.error)
  }, 1000)
}

async function restore({ db, main }: Engine, saved: SavedPrints): Promise<Prints | undefined> {
  const prints = { pictures: createPrintIndex(saved.pictures), videos: createPrintIndex(saved.videos) }
  const end = await takeChangesSince(main, saved.cursor, ({ put, del }) => {
    addAll(prints, put?.fingerprints ?? [])
    // Prints of deleted files would crowd the others out of a search.
    return !del?.fingerprints
  })
  if (end && end.offset - saved.cursor.offset > longTail) save(db, prints, end)
  return end && prints
}

async function load(engine: Engine): Promise<Prints> {
  const { db } = engine
  // The cursor comes first, so that what is written meanwhile is looked at again next time.
  const [position, saved] = await db.position.bulkGet(['journal', 'prints'])
  // The rows can be read even while the library's drive is away.
  const restored = saved?.key === 'prints' ? await restore(engine, saved).catch(() => undefined) : undefined
  if (restored) return restored
  const prints = await readRows(db)
  if (position) save(db, prints, position.cursor)
  return prints
}

/**
 * Gives the library's prints, which are read on first use and let go when unused. Nothing is ever taken out of them:
 * a hash that no ad has any more finds no rows.
 */
export function loadPrintsOnDemand(engine: Engine): () => Promise<Prints> {
  const { onMain, onApplied } = engine
  let loaded: Promise<Prints> | undefined
  let usedAt = 0

  onApplied(({ put }) => {
    loaded?.then((prints) => addAll(prints, put?.fingerprints ?? [])).catch(() => (loaded = undefined))
  })
  onMain('clock.ticked', (now) => {
    if (now - usedAt > releaseAfter) loaded = undefined
  })

  return () => {
    usedAt = Date.now()
    return (loaded ??= load(engine))
  }
}
