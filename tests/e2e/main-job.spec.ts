import { expect, test } from '../support/app'
import { doTheMainJob } from '../support/main-job'
import { downloadableAds, startTestSandbox } from '../support/sandbox'

test('find an ad, keep it, and watch it with the network off', ({ launch, home }) =>
  doTheMainJob(launch, home))

test('the demo has its own library, and the user’s outlasts a change of key and disconnecting', async ({
  launch,
}) => {
  const sandbox = await startTestSandbox()
  sandbox.addFolder({ name: 'Own folder', items: downloadableAds(sandbox, 2) })
  const { page } = await launch()
  const sidebar = page.getByRole('navigation', { name: 'Sidebar' })
  const cards = page.locator('[data-ad]')
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click()
  const enterKey = async (key: string) => {
    await page.getByLabel('API key').fill(key)
    await page.getByLabel('Service address').fill(sandbox.url)
    await press('Connect')
  }

  await press('Try the demo')
  await expect(sidebar.getByText('Demo', { exact: true })).toBeVisible()
  await expect(cards.nth(3)).toBeVisible()

  await sidebar.getByRole('link', { name: 'Settings' }).click()
  await press('Enter an API key')
  await enterKey(sandbox.key)
  await expect(sidebar.getByRole('link', { name: 'Own folder' })).toContainText('2')
  await expect(sidebar.getByText('Demo', { exact: true })).toBeHidden()

  await press('Change key')
  await enterKey(sandbox.addKey())
  await expect(page.getByRole('dialog')).toBeHidden()
  await press('Disconnect')
  await page.getByRole('dialog').getByRole('button', { name: 'Disconnect' }).click()
  await expect(page.getByRole('button', { name: 'Not connected' })).toBeVisible()
  await sidebar.getByRole('link', { name: 'Library' }).click()
  await expect(cards).toHaveCount(2)
  await sandbox.close()
})
