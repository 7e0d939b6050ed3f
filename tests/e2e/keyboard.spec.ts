import { expect, test } from '../support/app'
import { exploring } from '../support/explore'
import { startTestSandbox } from '../support/sandbox'

test('ads are found, previewed and clipped for a brief without the mouse', async ({ launch }) => {
  const sandbox = await startTestSandbox()
  const { page } = await launch({ service: sandbox })
  const { cards, open, asked } = exploring(page, sandbox)
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  const selected = page.locator('[data-ad][aria-selected=true]')
  const dialog = page.getByRole('dialog')

  await test.step('after a click in the sidebar, the arrows take the keyboard to the ads', async () => {
    await page.getByRole('link', { name: 'Explore', exact: true }).click()
    await expect(cards.nth(3)).toContainText(/\w/)
    await press('ArrowRight', 'ArrowRight', 'Space')
    await expect(dialog.getByText(/^\s*2 of \d/)).toBeVisible()
    await press('Escape')
    await expect(dialog).toBeHidden()
  })

  await test.step('clearing the selection keeps the place', async () => {
    await press('Escape')
    await expect(selected).toHaveCount(0)
    await press('ArrowRight')
    await expect(selected).toHaveAttribute('data-index', '1')
  })

  await test.step('/ goes to the search field, and Enter back to the results', async () => {
    await open('/explore?is_video=true&status=inactive')
    await expect(cards.first()).toContainText('0:')
    await press('/')
    await page.keyboard.type('your')
    await press('Enter')
    await expect.poll(() => asked('meta.search').at(-1)).toMatchObject({ q: 'your' })
    await expect(page.getByText(/^Fetched/)).toBeVisible()
    await expect(async () => {
      await press('Home')
      await expect(page.locator('aside video')).toBeVisible({ timeout: 1000 })
    }).toPass()
  })

  await test.step('a reference is played and clipped', async () => {
    await press('b')
    await expect(page.getByRole('combobox', { name: 'Brief' })).toBeFocused()
    await page.keyboard.type('Cuts')
    await expect(page.getByRole('option')).toContainText('Cuts')
    await press('Enter')
    await expect(dialog).toBeHidden()
    await open('/briefs')
    await page.getByRole('link', { name: /Cuts/ }).press('Enter')
    const video = page.locator('aside video')
    await expect.poll(() => video.evaluate((each: HTMLVideoElement) => each.readyState)).toBeGreaterThan(1)
    await page.getByLabel('Comment on reference 1').press('Escape')
    await press('l', 'i')
    await expect(page.getByRole('list', { name: 'References' })).toContainText('0:02.0')
  })

  await test.step('Enter straight after a brand’s name waits for the brand', async () => {
    await press('ControlOrMeta+K')
    await page.getByRole('combobox').fill('Copperleaf')
    await press('Enter')
    await expect(page.getByRole('heading', { name: 'Copperleaf', exact: true })).toBeVisible()
  })
  await sandbox.close()
})
