import { existsSync } from 'node:fs'
import { appendFile, mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expectAccessible } from '../support/accessibility'
import { expect, test } from '../support/app'
import { rowsOnDisk } from '../support/organising'
import { startTestSandbox, type Sandbox } from '../support/sandbox'

let sandbox: Sandbox
test.afterEach(() => sandbox.close())

test('a library is mended, moved, shared and found again', async ({ launch, home }) => {
  sandbox = await startTestSandbox({ brands: 6, ads: 200 })
  const { page, choose } = await launch({ service: sandbox })
  const button = (name) => page.getByRole('button', { name, exact: true })
  const go = (name) => page.getByRole('navigation', { name: 'Sidebar' }).getByRole('link', { name }).click()
  const ad = sandbox.truth().find((each) => each.platform === 'meta' && each.active && !each.isVideo)!
  const files = page.getByRole('region', { name: 'Files' })

  await test.step('a download that failed is shown with its ad, and can be retried there', async () => {
    sandbox.injectMedia({ fault: 404, rate: 1 })
    sandbox.behaviour.downloads = 'redirect'
    await page.evaluate((to) => (location.hash = to), `/explore?brand_ids=${ad.brandId}&is_image=true`)
    await page.locator('[data-ad]').first().click()
    await expect(files).toContainText('Keep the ad')
    await page.keyboard.press('s')
    await expect(files).toContainText('No picture.')
    await files.scrollIntoViewIfNeeded()
    sandbox.clearFaults()
    await files.getByRole('button', { name: 'Retry' }).first().click()
    await expect(files.getByRole('button', { name: /^(Picture|Cover)/ })).toBeVisible()
    await expect(files).not.toContainText('No picture.')
  })

  await test.step('a check finds a damaged file and fetches it again', async () => {
    const { path } = (await rowsOnDisk(home, 'files')).find(({ role }) => role === 'picture')
    const file = join(home, 'library', path)
    const whole = await readFile(file)
    await appendFile(file, 'rot')
    await go('Settings')
    await button('Check library').click()
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
      'Damaged. It is downloaded again.',
    )
    await expect.poll(async () => existsSync(file) && whole.equals(await readFile(file))).toBe(true)
    await expect(page.getByRole('rowheader', { name: 'In the “damaged” folder' })).toBeVisible()
    await expect(page.getByRole('rowheader', { name: ad.brandId })).toBeVisible()
    await expectAccessible(page, 'main')
  })

  await test.step('the theme and the caches can be set, and clearing them keeps the library', async () => {
    await button('Dark').click()
    await expect
      .poll(() => page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches))
      .toBe(true)
    await page.getByRole('button', { name: /^Limit/ }).click()
    await page.getByRole('menuitem', { name: '250 MB' }).click()
    await expect(button('Limit: 250 MB')).toBeVisible()
    await button('Clear pictures').click()
    await button('Clear search results').click()
    await button('Clear').click()
    await expect(page.getByRole('region', { name: 'Caches' })).toContainText('0 ads, of up to')
    expect(await rowsOnDisk(home, 'kept')).toHaveLength(1)
  })

  const drive = join(home, 'drive')
  await test.step('the library moves', async () => {
    await mkdir(drive)
    await choose(drive)
    await button('Move…').click()
    await expect(page.getByRole('region', { name: 'Library' })).toContainText(drive)
    await expect(page.getByRole('dialog')).toBeHidden()
    expect(existsSync(join(home, 'library', 'journal.jsonl'))).toBe(false)
  })

  await test.step('while another computer has it, an edit is refused and vanishes, until it is taken over', async () => {
    await writeFile(join(drive, 'lock.json'), JSON.stringify({ id: 'other', name: 'Studio iMac' }))
    await go('Library')
    await page.locator('[data-ad]').first().click()
    await button('5 stars').click()
    await expect(page.getByRole('alert')).toContainText('This library is open on Studio iMac')
    await expect(button('5 stars')).toHaveAttribute('aria-pressed', 'false')
    await button('Take over').click()
    await page.getByRole('dialog').getByRole('button', { name: 'Take over' }).click()
    await expect(page.getByRole('alert')).toBeHidden()
    await button('5 stars').click()
    await expect.poll(() => rowsOnDisk(home, 'ratings', 'drive')).toMatchObject([{ stars: 5 }])
  })

  await test.step('a drive that returns at another path is found again, and no empty library is made', async () => {
    await rename(drive, join(home, 'drive 2'))
    await expect(page.getByRole('heading', { name: 'Library unavailable' })).toBeVisible()
    await button('Try again').click()
    await expect(page.getByRole('status')).toContainText('The library folder was not found')
    await choose(join(home, 'drive 2'))
    await button('Find it…').click()
    await expect(page.locator('[data-ad] img')).not.toHaveJSProperty('naturalWidth', 0)
    expect(existsSync(drive)).toBe(false)
  })
})
