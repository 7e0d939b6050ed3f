import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test } from '../support/app'
import { downloadableAds, meteredCount, startTestSandbox, type Sandbox } from '../support/sandbox'

let sandbox: Sandbox
test.afterEach(() => sandbox.close())

const patiently = { timeout: 60_000 }
const inSidebar = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Sidebar' }).getByRole('link', { name })

test('on Starter a folder of 400 ads is mirrored and downloaded by itself for 4 requests', async ({
  launch,
}) => {
  sandbox = await startTestSandbox({ tier: 'starter' })
  sandbox.addFolder({ name: 'Winners', items: downloadableAds(sandbox, 400) })
  const { page, home } = await launch({ service: sandbox })

  await expect(inSidebar(page, 'Winners')).toContainText('400', patiently)
  await inSidebar(page, 'Winners').click()
  await expect(page.locator('[data-ad]').first()).toBeVisible()
  const pictures = async () =>
    (await readdir(join(home, 'library', 'media'), { recursive: true })).filter((name) =>
      /\.(jpg|png|webp)$/.test(name),
    )
  await expect.poll(async () => (await pictures()).length, patiently).toBe(400)

  await expect(page.locator('[data-sync]')).toHaveText('Synced')
  expect(meteredCount(sandbox)).toBe(4)
  expect(sandbox.requests.filter(({ status }) => status === 429)).toEqual([])
})
