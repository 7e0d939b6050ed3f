import { rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { Cell, ExportResult } from '@contract/operations/export'
import { byteOrderMark, csvLines } from './csv'
import { freePath, putInPlace } from './destination'

const rowsAtOnce = 2000

/** Writes `<stem>.csv`, numbered if that exists. */
export async function exportTable(stem: string, rows: Cell[][]): Promise<ExportResult> {
  const draft = join(dirname(stem), `.${basename(stem)}.csv.unfinished`)
  let bytes = 0
  function* parts(): Generator<string> {
    for (let start = 0; start < rows.length; start += rowsAtOnce) {
      const part = (start === 0 ? byteOrderMark : '') + csvLines(rows.slice(start, start + rowsAtOnce))
      bytes += Buffer.byteLength(part)
      yield part
    }
  }

  try {
    await writeFile(draft, parts())
    const path = await freePath(stem, '.csv')
    await putInPlace(draft, path)
    return { path, written: 1, bytes, already: 0, missing: [], lost: [] }
  } finally {
    await rm(draft, { force: true })
  }
}
