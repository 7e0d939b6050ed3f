import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { apply } from '../unit/library/rows'

/** The rows of one table, read from the journal on disk as docs/library-format.md describes. */
export async function rowsOnDisk(home: string, table: string, library = 'library') {
  const lines = (await readFile(join(home, library, 'journal.jsonl'), 'utf8')).split('\n').slice(0, -1)
  const rows = lines.map((line) => JSON.parse(line)).reduce(apply, {})
  return Object.keys(rows).flatMap((name) => (name.startsWith(`${table}/`) ? [rows[name]] : []))
}

/** Drags files from outside the app to a point in its window, and gives the function that lets go of them. */
export async function dragFiles(page: Page, files: string[], point = { x: 400, y: 300 }) {
  const session = await page.context().newCDPSession(page)
  const send = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    session.send('Input.dispatchDragEvent', {
      type,
      ...point,
      data: { items: [], files, dragOperationsMask: 1 },
    })
  await send('dragEnter')
  await send('dragOver')
  await expect(page.getByRole('heading', { name: /^Add to / })).toBeVisible()
  await send('dragOver')
  await send('dragOver')
  return () => send('drop')
}
