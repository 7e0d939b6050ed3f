import type { Table } from 'dexie'
import type { Change, TableName } from '@contract/journal'
import type { AdKey } from '@contract/records/ad'
import { memberKey } from '@contract/tables/folders'
import { fileKey, type KeptFile } from '@contract/tables/library'
import { combine } from '../core/changes'
import { journalStores, type Database } from '../database'
import { planKeep } from '../library/keep'
import { inLibrary, rowsOfAd } from '../library/read'

interface Row {
  key: string
  ad?: unknown
  item?: unknown
}

const namingFields = ['ad', 'item'] as const

/** A table's rows about one ad: its key is theirs, begins or ends theirs, or is in an indexed `ad` or `item`. */
async function rowsAbout(table: Table<Row, string>, ad: AdKey, folders: readonly string[]): Promise<Row[]> {
  const indexed = namingFields.filter((field) => field in table.schema.idxByName)
  const found = await Promise.all([
    table.bulkGet([ad, ...folders.map((folder) => memberKey(folder, ad))]),
    rowsOfAd(table, ad),
    ...indexed.map((field) => table.where(field).equals(ad).toArray()),
  ])
  return [...new Map(found.flat().flatMap((row) => (row ? [[row.key, row]] : []))).values()]
}

/** A row's key has the ad's key as one of its words, which hold no spaces. */
function renamed(row: Row, from: AdKey, to: AdKey): Row {
  const key = row.key
    .split(' ')
    .map((word) => (word === from ? to : word))
    .join(' ')
  return {
    ...row,
    key,
    ...Object.fromEntries(namingFields.flatMap((field) => (row[field] === from ? [[field, to]] : []))),
  }
}

/** A file that would take the place of one of the ad's own stays as an attachment. */
function asAttachment(file: KeptFile): KeptFile {
  const role = `attachment-${file.hash}` as const
  return { ...file, role, key: fileKey(file.ad, role) }
}

/**
 * Makes a saved link into the catalogue ad that it has turned out to be. Tags, notes, ratings, files, folders and
 * whatever else the journal holds about the link follow. Where both have a row, the ad's own stays.
 */
export async function planMergeKeys(db: Database, link: AdKey, ad: AdKey): Promise<Change> {
  const [folders, [keptLink, keptAd]] = await Promise.all([
    db.folders.toCollection().primaryKeys(),
    db.kept.bulkGet([link, ad]),
  ])
  const moves = (Object.keys(journalStores) as TableName[]).map(async (name): Promise<Change> => {
    const table = db.table<Row, string>(name)
    const rows = await rowsAbout(table, link, folders)
    const moved = rows.map((row) => renamed(row, link, ad))
    const taken = await table.bulkGet(moved.map((row) => row.key))
    const put = moved.flatMap((row, at): Row[] => {
      if (name === 'ads' || (name === 'dropped' && keptAd)) return []
      if (!taken[at] || row.key === rows[at]?.key) return [row]
      return name === 'files' ? [asAttachment(row as KeptFile)] : []
    })
    return { del: { [name]: rows.map((row) => row.key) }, put: { [name]: put } }
  })

  // The user kept the link by hand, so the ad comes back even if they once threw it away.
  const { change: keeping } =
    keptLink && (inLibrary(keptLink) || !keptAd) ? await planKeep(db, [ad], { by: 'user' }) : { change: {} }
  return combine(keeping, ...(await Promise.all(moves)))
}
