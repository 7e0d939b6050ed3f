import { mkdir, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { writeCorpusLibrary } from '../bench/corpus-library'
import { expect, test } from '../support/app'
import { startTestSandbox, type Sandbox } from '../support/sandbox'

let sandbox: Sandbox | undefined
test.afterEach(() => sandbox?.close())

test('a selection is exported, exported again, copied and dragged out', async ({ launch, home }) => {
  await writeCorpusLibrary(home, 230, (each, n) => {
    const folders = n % 10 === 5 ? ['folder-1', 'folder-2'] : ['folder-1']
    Object.assign(each, { tags: ['hook'], rating: 4, note: '=why', folders })
  })
  const { app, page, choose, invoke } = await launch()
  const out = join(home, 'out')
  await mkdir(out)
  await choose(out)

  const card = page.locator('[data-ad]').first()
  await card.click()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.press('e')
  const dialog = page.getByRole('dialog', { name: 'Export 230 ads' })
  const [template, preview] = [dialog.getByLabel('File names'), dialog.getByLabel('Preview of the names')]
  await expect(preview).toContainText(/\d{17}\.\w+/)
  await template.fill('{brnad}')
  await expect(preview).toContainText('There is no field called {brnad}')
  await expect(dialog.getByRole('button', { name: 'Export…' })).toBeDisabled()
  await template.fill('{folder}')
  for (const name of ['/ Subfolder', 'Number', 'Brand']) await dialog.getByRole('button', { name }).click()
  await expect(preview).toContainText(/Folder 1\/001 \w+\.\w+/)
  const [promised] = await preview.locator('span').allTextContents()
  await dialog.getByRole('button', { name: 'Export…' }).click()
  await expect(dialog).toContainText(/Exported \d+ files/)

  const exported = join(out, 'Swipekeep export')
  const rows = parse(await readFile(join(exported, 'ads.csv')), { bom: true, columns: true })
  expect(rows).toHaveLength(230)
  expect(rows[0]).toMatchObject({
    File: promised,
    Tags: 'hook',
    Rating: '4',
    Notes: "'=why",
    Folders: 'Folder 1',
  })
  const named = rows.flatMap((row) => [row.File, row['Transcript file']]).filter(Boolean)
  expect(named.some((path) => path.endsWith('.srt'))).toBe(true)
  expect((await readdir(join(exported, 'Folder 1'))).map((name) => `Folder 1/${name}`).sort()).toEqual(
    named.sort(),
  )

  await page.keyboard.press('Enter')
  await expect(dialog).toBeHidden()
  await page.keyboard.press('e')
  await dialog.getByRole('button', { name: 'Export…' }).click()
  await expect(dialog).toContainText('Nothing new to export')
  await dialog.getByRole('button', { name: 'Done' }).click()

  await page.getByRole('link', { name: /^Folder 2 / }).click({ button: 'right' })
  await page.getByText('Export…').last().click()
  const part = page.getByRole('dialog', { name: 'Export 23 ads' })
  await part.getByLabel('Name of the export').fill('For Sam')
  await part.getByRole('button', { name: 'Export…' }).click()
  await part.getByRole('button', { name: 'Done' }).click()
  expect(await readdir(join(out, 'For Sam'))).toContain('Folder 2')

  await card.click()
  await page.keyboard.press('ControlOrMeta+c')
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(rows[0].Copy)
  await page.keyboard.press('ControlOrMeta+Shift+c')
  await expect(page.getByText('Copied the picture')).toBeVisible()
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(['image/png'])

  // The system's own drag needs a real pointer, so this checks what it is given.
  const drags = await app.evaluateHandle(({ BrowserWindow }) => {
    const started: { files?: string[]; hasIcon: boolean }[] = []
    BrowserWindow.getAllWindows()[0].webContents.startDrag = ({ files, icon }) =>
      started.push({ files, hasIcon: typeof icon !== 'string' && !icon.isEmpty() })
    return started
  })
  await card.dispatchEvent('dragstart', { altKey: true })
  await expect.poll(() => drags.jsonValue()).toEqual([{ files: [expect.any(String)], hasIcon: true }])
  const [{ files }] = await drags.jsonValue()
  expect(await readFile(files![0])).toEqual(await readFile(join(exported, promised)))

  await choose(...files!)
  const droppedBack = await invoke('library.import', { paths: await invoke('session.pickFiles', {}) })
  expect(droppedBack.added).toEqual([])

  await card.dragTo(page.getByRole('link', { name: 'Briefs' }))
  await expect(page.getByRole('dialog', { name: 'Add 1 ad to a brief' })).toBeVisible()
  expect(await drags.jsonValue()).toHaveLength(1)
})

test('an ad with no file is named, kept from the result, and in the next export', async ({
  launch,
  home,
}) => {
  sandbox = await startTestSandbox({ brands: 6, ads: 60 })
  const { page, choose } = await launch({ service: sandbox })
  await choose(home)
  await page.getByRole('link', { name: 'Explore' }).first().click()
  const whole = sandbox
    .truth()
    .filter((ad) => ad.video)
    .map(({ key }) => `[data-ad="${key}"]`)
  await page.locator(whole.join()).first().click()
  await page.keyboard.press('e')
  const dialog = page.getByRole('dialog', { name: 'Export 1 ad' })
  await expect(dialog).toContainText('1 ad is not on this computer yet')
  await dialog.getByRole('button', { name: 'Export…' }).click()
  await expect(dialog).toContainText('1 ad has no file yet')
  await expect(dialog.getByRole('listitem')).toHaveCount(1)
  await dialog.getByRole('button', { name: 'Keep and download' }).click()
  await expect(dialog).toContainText('1 ad has been downloaded since')
  await dialog.getByRole('button', { name: 'Export again' }).click()
  await expect(dialog).toContainText('of media')
  await dialog.getByText('ZIP', { exact: true }).click()
  await choose(join(home, 'Refs.zip'))
  await dialog.getByRole('button', { name: 'Export…' }).click()
  await expect(dialog).toContainText(join(home, 'Refs.zip'))
  await expect(dialog).not.toContainText('no file yet')
})

test('an export that fails behind a closed window brings the window back', async ({ launch, home }) => {
  await writeCorpusLibrary(home, 3)
  const { app, page } = await launch()
  const window = await app.browserWindow(page)
  await app.evaluate(
    ({ BrowserWindow, dialog }, notAFolder) => {
      dialog.showOpenDialog = async () => {
        BrowserWindow.getAllWindows()[0]!.hide()
        return { canceled: false, filePaths: [notAFolder] }
      }
    },
    join(home, 'profile', 'settings.json'),
  )
  await page.locator('[data-ad]').first().click()
  await page.keyboard.press('e')
  await page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('could not be written')
  expect(await window.evaluate((window) => window.isVisible())).toBe(true)
})
