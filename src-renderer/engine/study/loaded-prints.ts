import type { Fingerprint } from '@contract/tables/study'
import type { Engine } from '../core/engine'
import type { Database } from '../database'
import { createPrintIndex, type PrintIndex } from './print-index'

export type Prints = Record<'pictures' | 'videos', PrintIndex>

const page = 2000
const releaseAfter = 10 * 60_000

export function indexFor(prints: Prints, { key }: Pick<Fingerprint, 'key'>): PrintIndex {
  return key.endsWith(' video') ? prints.videos : prints.pictures
}

function addAll(prints: Prints, rows: Fingerprint[]): void {
  for (const row of rows) indexFor(prints, row).add(row.hash, row.prints)
}

/** In pages, so that other reads and commands get their turns. */
async function load(db: Database): Promise<Prints> {
  const prints = { pictures: createPrintIndex(), videos: createPrintIndex() }
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: Fingerprint[] = await db.fingerprints.where('key').above(after).limit(page).toArray()
    addAll(prints, rows)
    after = rows.at(page - 1)?.key
  }
  return prints
}

/**
 * Gives the library's prints, which are read on first use and let go when unused. Nothing is ever taken out of them:
 * a hash that no ad has any more finds no rows.
 */
export function loadPrintsOnDemand({ db, onMain, onApplied }: Engine): () => Promise<Prints> {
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
    return (loaded ??= load(db))
  }
}
