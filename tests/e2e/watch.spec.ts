import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expectAccessible } from '../support/accessibility'
import { expect, test } from '../support/app'
import { watchDesktop } from '../support/desktop'
import { meteredCount, startTestSandbox } from '../support/sandbox'
import { trueChanges } from '../support/watch'

const day = 24 * 60 * 60 * 1000
const slowly = { timeout: 60_000 }
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const shownKeys = (page: Page) =>
  page.locator('[data-ad]').evaluateAll((cards) => cards.map((card) => card.getAttribute('data-ad')).sort())

test('a watched brand’s week shows in its digest, its new ads are kept, and a due check announces itself', async ({
  launch,
}) => {
  const sandbox = await startTestSandbox({ brands: 6, ads: 1500, rows: 'recorded' })
  try {
    const brand = sandbox
      .truth(sandbox.now() + 7 * day)
      .findLast(({ platform }) => platform === 'meta')!.brandId
    const ofBrand = () => sandbox.truth().filter(({ brandId }) => brandId === brand)
    const first = await launch({ service: sandbox })
    let { page } = first
    await page.getByRole('link', { name: 'Watch' }).click()
    await button(page, 'Add a watch').click()
    await page.getByLabel('Find a brand').fill(brand)
    await page.getByRole('dialog').getByRole('button', { name: brand }).first().click()
    await button(page, 'Done').click()
    await expect(page.locator('[data-subject]')).toContainText('baseline taken', slowly)
    await expect(page.locator('[data-subject]')).toContainText('Nothing new')

    const name = await page.locator('[data-subject] strong').innerText()
    expect(name).not.toBe(brand)
    await button(page, `More for ${name}`).click()
    await page.getByText('Keep new ads automatically…').click()
    await page.getByLabel('Where to keep them').click()
    await page.getByText('In a new folder').click()
    await button(page, 'Save').click()
    await expect(page.locator('[data-subject]')).toContainText('Keeps new ads')

    const before = ofBrand()
    sandbox.advance(7 * day)
    const truth = trueChanges(before, ofBrand())
    const changed = new Set(Object.values(truth).flat()).size
    expect(truth.launched.length * truth.stopped.length).toBeGreaterThan(0)

    await sandbox.close()
    await button(page, 'Check now').click()
    await expect(page.getByText('You’re offline. Checks resume')).toBeVisible(slowly)
    await sandbox.reopen()
    await button(page, 'Check now').click()
    await expect(page.getByRole('link', { name: `Watch ${changed}` })).toBeVisible(slowly)
    await expect(page.getByRole('link', { name: `Library ${truth.launched.length}` })).toBeVisible()
    await expect(
      page.getByRole('link', { name: `${name} ${truth.launched.length}`, exact: true }),
    ).toBeVisible()

    await page.locator('[data-subject] a').click()
    await button(page, `Launched ${truth.launched.length}`).click()
    await expect.poll(() => shownKeys(page)).toEqual(truth.launched)
    await button(page, `Stopped ${truth.stopped.length}`).click()
    await expect.poll(() => shownKeys(page)).toEqual(truth.stopped)
    await button(page, 'Mark as read').click()
    await expect(page.getByRole('link', { name: 'Watch', exact: true })).toBeVisible()
    await first.quit()

    // With the page's storage gone, the search cache is too, and the cards have only the journal to come from.
    await rm(join(first.home, 'profile', 'IndexedDB'), { recursive: true })
    const spent = meteredCount(sandbox)
    const second = await launch({ service: sandbox })
    page = second.page
    await page.getByRole('link', { name: 'Watch' }).click()
    await page.locator('[data-subject] a').click()
    await button(page, '7 days').click()
    await button(page, `Stopped ${truth.stopped.length}`).click()
    await expect(page.locator('[data-ad] .headline')).toHaveCount(truth.stopped.length)
    expect(meteredCount(sandbox)).toBe(spent)

    const { notices } = await watchDesktop(second)
    sandbox.advance(14 * day)
    for (const worker of page.workers())
      await worker.evaluate((ahead) => {
        const now = Date.now
        Date.now = () => now() + ahead
      }, 14 * day)
    await expect.poll(notices, slowly).toMatch(/: \d+ launched, \d+ stopped/)

    await button(page, 'More').click()
    await page.getByText('Stop watching').click()
    await expect(page.getByText('See what your rivals change')).toBeVisible()
    await button(page, 'Undo').click()
    await expect(page.locator('[data-subject]')).toContainText('Launched')
  } finally {
    await sandbox.close()
  }
})

test('the demo has a week of changes, survivors, a timeline and history on its first start', async ({
  launch,
}) => {
  const { page } = await launch({ demo: true })
  await page.getByRole('link', { name: 'Watch' }).click()
  await expect(page.getByText('Next check in 24 hours')).toBeVisible({ timeout: 120_000 })
  for (const kind of ['Launched or new', 'Stopped', 'Scaling', 'Past 30 days'])
    await expect(page.getByRole('link', { name: new RegExp(`^${kind} [1-9]`) })).toBeVisible()
  await expectAccessible(page, 'main')

  await page.getByRole('link', { name: /^Scaling/ }).click()
  await page.locator('[data-ad]', { hasText: 'Daily reach ×3.0' }).first().click()
  await expect(page.getByRole('img', { name: /^EU reach: / })).toBeAttached()

  await button(page, 'Back to Watch').click()
  await page.locator('[data-subject^="brand:"] a').first().click()
  await button(page, 'Timeline').click()
  await expect(page.getByRole('link', { name: /\d+ days?$/ }).first()).toBeVisible()
  await button(page, 'Launch days').click()
  await page
    .getByRole('link', { name: /survivor/ })
    .first()
    .click()
  await expect(page.locator('[data-ad]').first()).toContainText('Survivor')

  const sidebar = page.getByRole('navigation', { name: 'Sidebar' })
  await test.step('a tracked folder is watched from its own page', async () => {
    await sidebar.getByRole('link', { name: 'Direct rivals' }).click()
    await button(page, 'Watch').click()
    await button(page, 'Watching').click()
    await expect(page.getByRole('heading', { level: 2, name: 'Direct rivals' })).toBeVisible()
    await expect(page.locator('[data-subject]', { hasText: 'baseline taken' }).first()).toBeVisible(slowly)
  })

  await test.step('a brand and a saved search are watched from theirs', async () => {
    await sidebar.getByRole('link', { name: 'Brands', exact: true }).click()
    const brand = page.locator('main a[href*="/brands/"]:not([href*="/list"])').nth(8)
    const id = (await brand.getAttribute('href'))!.split('/')[2]
    await brand.click()
    await expect(page.getByRole('link', { name: 'Products' })).toBeVisible()
    await button(page, 'Watch').click()

    await page.evaluate(() => (location.hash = '/explore?q=serum'))
    await page.getByRole('button', { name: /^Save$|^Save this search/ }).click()
    await page.getByRole('textbox', { name: 'Name' }).fill('Serums')
    await page.keyboard.press('Enter')
    await expect(sidebar.getByRole('link', { name: 'Serums' })).toBeVisible()
    await page.getByRole('button', { name: /^Watch$|^Watch this search/ }).click()
    await sidebar.getByRole('link', { name: /^Watch/ }).click()
    await expect(page.locator(`[data-subject="brand:${id}"]`).first()).toContainText('running', slowly)
    await expect(page.locator('[data-subject]', { hasText: 'Serums' })).toContainText(
      'baseline taken',
      slowly,
    )
  })
})
