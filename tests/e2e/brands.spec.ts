import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { meteredCount, startTestSandbox } from '../support/sandbox'

for (const rows of ['specified', 'recorded'] as const) {
  test(`brands, lookup and the account page read ${rows} rows`, async ({ launch, home }) => {
    const sandbox = await startTestSandbox({ rows })
    const { page } = await launch({ service: sandbox })
    const tab = (name) => page.getByRole('navigation', { name: 'Brand' }).getByRole('link', { name })

    await test.step('a listed brand’s page is free, and each tab costs one request when opened', async () => {
      await page.getByRole('link', { name: 'Brands', exact: true }).click()
      await expect(page.getByText('40 brands').first()).toBeVisible()
      await page.locator('[data-brand]').first().click()
      await expect(page.getByText('Conservative to optimistic')).toBeVisible()
      expect(meteredCount(sandbox)).toBe(1)

      for (const platform of ['Meta ads', 'TikTok', 'Instagram']) {
        await tab(platform).click()
        await expect(
          page.locator(`[data-ad^="${platform.split(' ')[0].toLowerCase()}:"]`).first(),
        ).toBeVisible()
      }
      await tab('Insights').click()
      await expect(page.locator('canvas').first()).toBeVisible()
      await tab('Products').click()
      await expect(page.getByRole('cell', { name: /^\d+\.\d\d [A-Z]{3}$/ }).first()).toBeVisible()
      await tab('Advertiser pages').click()
      await expect(page.getByRole('rowheader').first()).toBeVisible()
      await tab('Meta ads').click()
      await expect(page.locator('[data-ad]').first()).toBeVisible()
      expect(meteredCount(sandbox)).toBe(7)
    })

    await test.step('Discover gives a sample that going back repeats for free', async () => {
      await page.getByRole('link', { name: 'Brands', exact: true }).click()
      await page.getByRole('button', { name: 'Discover' }).click()
      await expect(page.getByText('A random sample')).toBeVisible()
      const first = await page.locator('[data-brand]').first().getAttribute('data-brand')
      await page.getByRole('button', { name: 'Show all brands' }).click()
      await expect(page.getByText('40 brands').first()).toBeVisible()
      await page.goBack()
      await expect(page.locator('[data-brand]').first()).toHaveAttribute('data-brand', first!)
      expect(meteredCount(sandbox)).toBe(8)
    })

    await test.step('the palette says why a brand matched', async () => {
      await page.keyboard.press('ControlOrMeta+K')
      await page.getByRole('combobox').fill('https://www.Copperleaf.example/pans')
      await expect(page.getByRole('option').first()).toContainText('Same domain')
      await page.keyboard.press('Enter')
      await expect(page.getByRole('button', { name: 'copperleaf.example' })).toBeVisible()
    })

    await test.step('prices still name their currency after going away and back', async () => {
      await page.getByRole('link', { name: 'Brands', exact: true }).click()
      await page.evaluate(() => (location.hash = '/brands?q=tinkertrove'))
      await expect(page.locator('[data-brand="copperleaf.example"]')).toHaveCount(0)
      await expect(page.locator('[data-brand]').first()).toBeVisible()
      await page.evaluate(() => (location.hash = '/brands/copperleaf.example'))
      await expect(page.getByText('Conservative to optimistic')).toBeVisible()
      await tab('Products').click()
      await page.getByRole('link', { name: 'Library', exact: true }).click()
      await expect(tab('Products')).toHaveCount(0)
      await page.goBack()
      await expect(page.getByRole('cell', { name: /^\d+\.\d\d [A-Z]{3}$/ }).first()).toBeVisible()
    })

    await test.step('a list saved by a spreadsheet is resolved 50 lines to a call', async () => {
      const unknown = Array.from({ length: 60 }, (_, index) => `Nobody ${index}\tnobody${index}.example`)
      const lines = ['Rivals', 'Brand\tWebsite', 'Pans\tcopperleaf.example', 'Tinkertrove\t', ...unknown]
      const file = join(home, 'rivals.txt')
      await writeFile(file, `\uFEFF${lines.join('\r\n')}`, 'utf16le')

      await page.getByRole('link', { name: 'Brands', exact: true }).click()
      await page.getByRole('button', { name: 'Look up a list' }).click()
      const chooser = page.waitForEvent('filechooser')
      await page.getByRole('button', { name: 'Open a file…' }).click()
      await (await chooser).setFiles(file)
      await expect(page.getByText('Not found 60')).toBeVisible()
      await expect(page.getByText('To decide 1')).toBeVisible()
      await page.getByRole('listitem').filter({ hasText: 'Choose from' }).locator('.n-select').click()
      await page.getByText('tinkertrove.example').click()
      await expect(page.getByText('2 brands matched')).toBeVisible()
      expect(sandbox.requests.filter(({ endpoint }) => endpoint === 'lookup.many')).toHaveLength(2)
    })

    await test.step('the account page and the meter agree with the service', async () => {
      const used = meteredCount(sandbox)
      await page
        .getByRole('button', { name: `${(50_000 - used).toLocaleString('en-US')} requests left today` })
        .click()
      await expect(page.getByRole('region', { name: 'Today' })).toContainText(
        `${used} of 50,000 requests used`,
      )
      await expect(page.getByRole('row', { name: 'Brand research' }).getByRole('cell').last()).toHaveText(
        String(used),
      )
      await expect(page.getByRole('region', { name: 'Plan' })).toContainText('Agency')
      await expect(page.getByRole('region', { name: 'AI credits' })).toContainText('left')
      await expect(page.getByRole('region', { name: 'Data freshness' })).toContainText('newest')
      expect(meteredCount(sandbox)).toBe(used)
    })

    await test.step('offline, a list that was seen still shows and a new one says why it cannot', async () => {
      await sandbox.close()
      await page.getByRole('link', { name: 'Brands', exact: true }).click()
      await expect(page.locator('[data-brand]').first()).toBeVisible()
      await page.getByRole('button', { name: 'Discover' }).click()
      await expect(page.getByRole('heading', { name: 'You’re offline' })).toBeVisible()
    })
  })
}
