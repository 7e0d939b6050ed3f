import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { journalStores } from '@renderer/engine/database'
import { expect, test } from '../support/app'
import { rowsOnDisk } from '../support/organising'

/** The rows of one table in the page's own database. */
function rowsInApp(page: Page, table: string) {
  return page.evaluate(async (table) => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)))
    const { name } = (await indexedDB.databases()).find(({ name }) => name?.startsWith('library-'))!
    const db = await result(indexedDB.open(name!))
    return result(db.transaction(table).objectStore(table).getAll()).finally(() => db.close())
  }, table)
}

test('a version 1 library from another computer opens whole', async ({ launch, home }) => {
  await cp('tests/fixtures/library-v1', join(home, 'library'), { recursive: true })
  const { page, invoke } = await launch()
  await invoke('session.skip')
  const main = page.getByRole('main')
  const cards = page.locator('[data-ad]')
  const go = (name: string) =>
    page.getByRole('navigation', { name: 'Sidebar' }).getByRole('link', { name }).click()

  await test.step('every row of every table is read', async () => {
    await expect(cards).toHaveCount(2)
    for (const table of Object.keys(journalStores)) {
      const rows = await rowsOnDisk('tests/fixtures', table, 'library-v1')
      expect(rows, `the fixture’s ${table}`).not.toEqual([])
      // The app claims a folder's mirror for this computer, which is the one change that opening may make.
      const expected = rows.map(({ device, ...row }) => expect.objectContaining(row))
      await expect.poll(() => rowsInApp(page, table), table).toEqual(expect.arrayContaining(expected))
    }
  })

  await test.step('the ad has its video, labels and note, in its tag, smart folder and folder', async () => {
    for (const place of ['Strong hook', 'Coffee', 'Winners']) {
      await go(place)
      await expect(main.getByRole('heading', { level: 1 })).toHaveText(place)
      await expect(cards).toHaveText([/Wake up to better coffee/])
    }
    await cards.click()
    const inspector = page.getByRole('complementary', { name: 'Inspector' })
    await expect(inspector).toContainText('The pour comes first')
    await expect(inspector.getByRole('button', { name: '4 stars' })).toHaveAttribute('aria-pressed', 'true')
    await expect(inspector.locator('video').first()).not.toHaveJSProperty('videoWidth', 0)
    await expect(page.locator('[data-sync]')).toHaveText('1 change to confirm')
  })

  await test.step('the other views show their part, and every file is whole', async () => {
    const shown = {
      Trash: 'Café 日本語',
      Rivals: 'fernbrew.example',
      'Spring launch': 'Winners',
      Watch: '1 ad changed',
      Downloads: 'Coffee links',
      Briefs: 'Morning routine',
    }
    for (const [place, text] of Object.entries(shown)) {
      await go(place)
      await expect(main).toContainText(text)
    }
    await go('Settings')
    await page.getByRole('button', { name: 'Check library' }).click()
    await expect(main).toContainText('Checked 5 files. All is well.')
  })
})
