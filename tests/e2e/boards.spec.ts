import { expectAccessible } from '../support/accessibility'
import { expect, test } from '../support/app'
import { downloadableAds, startTestSandbox, type Sandbox } from '../support/sandbox'

let sandbox: Sandbox
test.afterEach(() => sandbox.close())

test('a board, a view-only folder, a cap and a tracked feed each say how they stand', async ({ launch }) => {
  sandbox = await startTestSandbox({ brands: 6, ads: 200 })
  sandbox.behaviour.rateLimits = false
  const [own, ...theirs] = downloadableAds(sandbox, 4) as [string, ...string[]]
  const brand = sandbox.truth().find(({ platform, active }) => platform === 'meta' && active)!.brandId
  const grants = { [sandbox.user.id]: 'view' } as const
  const shared = sandbox.addFolder({ name: 'Agency', items: theirs, ownerId: sandbox.addUser().id, grants })
  const mine = sandbox.addFolder({ name: 'Mine', items: [own] })
  const saved = sandbox.addFolder({ name: 'Shops', kind: 'brands', items: [brand, 'closed.example'] })
  const board = sandbox.addBoard({
    name: 'Spring',
    folderIds: [shared.id, mine.id, saved.id],
    landingPages: ['Offers'],
  })

  const { page } = await launch({ service: sandbox })
  const sidebar = page.getByRole('navigation', { name: 'Sidebar' })
  const dialog = page.getByRole('dialog')
  const cards = page.locator('[data-ad]')
  const go = (name: string) => sidebar.getByRole('link', { name }).click()
  async function answer(field: string, text: string) {
    await dialog.getByLabel(field, { exact: true }).fill(text)
    await page.keyboard.press('Enter')
    await expect(dialog).toHaveCount(0)
  }
  async function create(item: string, field: string, text: string) {
    await sidebar.getByRole('button', { name: 'New folder or board' }).click()
    await page.getByRole('menuitem', { name: item }).click()
    await answer(field, text)
  }

  await test.step('a board that is added by its link shows its folders as sections', async () => {
    await expect(sidebar.getByRole('link', { name: 'Mine' })).toContainText('1')
    await create('Add a board', 'Board link or id', `https://app.example/boards/${board.id}?tab=all`)
    await expect(page.getByRole('region', { name: 'Agency' })).toContainText('3 ads')
    await expect(page.getByRole('region', { name: 'Offers' })).toContainText('Available in the web app only')
    await expectAccessible(page, 'main')
    await go('Shops')
    await expect(page.getByRole('row', { name: /closed\.example/ })).toContainText('has not indexed')
  })

  await test.step('an ad added to a view-only folder stays here until it is discarded', async () => {
    await go('Mine')
    await cards.click()
    await page.keyboard.press('f')
    await answer('Folder', 'Agency')
    await go('Agency')
    await expect(page.getByRole('note')).toContainText('1 ad is only here. This folder is shared with you')
    await expect(cards).toHaveCount(4)
    await page.getByRole('button', { name: 'Review' }).click()
    await dialog.getByRole('button', { name: 'Discard' }).click()
    await page
      .getByRole('dialog', { name: 'Discard this change?' })
      .getByText('Discard', { exact: true })
      .click()
    await expect(dialog).toContainText('Nothing is waiting to be sent')
    await dialog.getByRole('button', { name: 'Close' }).click()
    await expect(cards).toHaveCount(3)
    await expect(sidebar.getByRole('link', { name: 'Library' })).toContainText('4')
  })

  await test.step('a brand past the cap can be watched, and joins the feed once the plan has room', async () => {
    await create('New folder of tracked brands', 'Name', 'Rivals')
    await page.getByRole('button', { name: 'Add brands' }).first().click()
    await answer('Brands', `https://www.${brand}/collections/new`)
    await expect(page.getByRole('note')).toContainText('Your plan allows no tracked brands')
    await page.getByRole('button', { name: 'Watch', exact: true }).click()
    await page.getByRole('button', { name: 'Watching' }).click()
    await expect(page.locator(`[data-subject="brand:${brand}"]`)).toContainText('baseline taken')

    sandbox.user.trackedBrandCap = 1
    await go('Rivals')
    await page.getByRole('button', { name: 'Review' }).click()
    await dialog.getByRole('button', { name: 'Retry' }).click()
    await expect(dialog).toContainText('Nothing is waiting to be sent')
    await dialog.getByRole('button', { name: 'Close' }).click()
    await page.getByRole('button', { name: 'Ads', exact: true }).click()
    await expect(cards.first()).toBeVisible()
    const ofBrand = sandbox.truth().flatMap(({ key, brandId }) => (brandId === brand ? key : []))
    expect(ofBrand).toContain(await cards.first().getAttribute('data-ad'))
  })
})
