// Reaches the app's IndexedDB from its page.
import { stat } from 'node:fs/promises'
import { expect, type Page } from '@playwright/test'

const openDexie = (page: Page) =>
  page.evaluateHandle(async () => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name?.startsWith('library-'))!
    const request = indexedDB.open(name!)
    return new Promise<IDBDatabase>((resolve) => (request.onsuccess = () => resolve(request.result)))
  })

/** Makes all that reads or writes a table wait, as a slow disk would. It gives the function that lets them go on. */
export async function blockTable(page: Page, table: string): Promise<() => Promise<void>> {
  const db = await openDexie(page)
  const block = await db.evaluateHandle(async (db, table) => {
    const store = db.transaction(table, 'readwrite').objectStore(table)
    const block = { held: true }
    // A transaction lasts for as long as it has a request open.
    await new Promise<void>((started) => {
      const spin = () => {
        store.get('').onsuccess = () => {
          started()
          if (block.held) spin()
        }
      }
      spin()
    })
    db.close()
    return block
  }, table)
  return () => block.evaluate((block) => void (block.held = false))
}

export async function expectDexieCaughtUp(page: Page, journal: string): Promise<void> {
  const db = await openDexie(page)
  const applied = () =>
    db.evaluate((db) => {
      const request = db.transaction('position').objectStore('position').get('journal')
      return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.cursor.offset)))
    })
  await expect.poll(applied, { timeout: 60_000 }).toBe((await stat(journal)).size)
  await db.evaluate((db) => db.close())
}
