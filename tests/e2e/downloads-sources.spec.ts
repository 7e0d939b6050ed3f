import { endpoints } from '@contract/service/endpoints'
import { expect, test } from '../support/app'
import { expectCreatives, goTo, planAllResults, press, rowOf } from '../support/downloads'
import { startProxy } from '../support/office'
import { downloadableAds, meteredCount, startTestSandbox } from '../support/sandbox'

for (const rows of ['specified', 'recorded'] as const)
  test(`a feed, folders, a board and searches of ${rows} rows come whole through the system’s proxy`, async ({
    launch,
    home,
  }) => {
    const sandbox = await startTestSandbox({ rows, brands: 6, ads: 160 })
    const all = sandbox.truth()
    const [tracked, admired] = new Set(all.map(({ brandId }) => brandId))
    const winners = sandbox.addFolder({ name: 'Winners', items: downloadableAds(sandbox, 3) })
    const brands = sandbox.addFolder({ name: 'Admired', kind: 'brands', items: [admired!] })
    sandbox.addFolder({ name: 'Rivals', kind: 'spectre', items: [tracked!] })
    const board = sandbox.addBoard({ name: 'Spring', folderIds: [winners.id, brands.id] })
    const proxy = await startProxy()
    const { page } = await launch({
      service: sandbox,
      args: [`--proxy-server=${proxy.address}`, '--proxy-bypass-list=<-loopback>'],
    })
    const dialog = page.getByRole('dialog', { name: 'Download', exact: true })
    const open = (path: string) => page.evaluate((path) => void (location.hash = path), path)
    const openFolder = (name: string) =>
      page.getByRole('navigation', { name: 'Sidebar' }).getByRole('link', { name }).first().click()
    async function fromMenu(menu: string) {
      await page.getByRole('button', { name: menu }).click()
      await page.getByRole('menuitem', { name: 'Download ads…' }).click()
    }
    /** Agrees to the plan, and expects the job to end with so many ads for so many more requests. */
    async function download(name: string, ads: number, requests: number) {
      await expect(dialog.locator('[aria-busy=false] .big-figure')).toBeVisible()
      const before = meteredCount(sandbox)
      if (name !== 'Winners') await dialog.getByLabel('Local folder').fill(name)
      await press(dialog, 'Download')
      await goTo(page, 'Downloads')
      await expect(rowOf(page, name)).toContainText(new RegExp(`Finished\\D*(\\d+ of )?${ads} ads`))
      expect(meteredCount(sandbox) - before).toBe(requests)
    }

    await test.step('an ads folder is its own destination', async () => {
      await openFolder('Winners')
      await expect(page.locator('[data-ad]')).toHaveCount(3)
      await expect(page.locator('[data-sync]')).toHaveText('Synced')
      await fromMenu('Folder actions')
      await download('Winners', 3, 0)
    })

    await test.step('a tracked folder’s feed', async () => {
      await openFolder('Rivals')
      await page.getByRole('button', { name: 'Ads', exact: true }).click()
      await page.getByRole('button', { name: 'Download this feed' }).click()
      const ofBrand = all.filter(({ brandId, platform }) => brandId === tracked && platform === 'meta')
      await download('Feed', Math.min(20, ofBrand.length), 0)
    })

    await test.step('a board’s ads, and those of its brands on all three platforms', async () => {
      await page.keyboard.press('ControlOrMeta+k')
      await page.getByRole('dialog').getByRole('combobox').fill('Add a board')
      await page.getByRole('option', { name: /^Add a board/ }).click()
      await page.getByLabel('Board link or id').fill(board.id)
      await page.keyboard.press('Enter')
      await expect(rowOf(page, 'Admired')).toBeVisible()
      await fromMenu('Board actions')
      for (const name of ['TikTok', 'Instagram']) await dialog.getByRole('checkbox', { name }).click()
      const saved = downloadableAds(sandbox, 3)
      await download(
        'Board',
        all.filter(({ key, brandId }) => brandId === admired || saved.includes(key)).length,
        0,
      )
    })

    for (const platform of ['meta', 'tiktok', 'instagram'])
      await test.step(`a whole search on ${platform}`, async () => {
        await open(`/explore?on=${platform}`)
        await page.locator(`[data-ad^="${platform}:"]`).first().waitFor()
        await planAllResults(page)
        const { length } = all.filter((ad) => ad.platform === platform)
        // The page on screen is not bought again.
        await download(platform, length, Math.ceil(length / 100) - 1)
      })

    await test.step('a row without its picture costs a request only on Retry', async () => {
      const details = () => sandbox.requests.filter(({ endpoint }) => endpoint?.endsWith('.ad')).length
      expect(details()).toBe(0)
      if (rows === 'specified') return
      const row = rowOf(page, 'meta')
      const failed = parseInt((await row.getByText(/\d+ failed/).textContent())!)
      await press(row, 'Retry')
      await expect(row.getByText('Finished', { exact: true })).toBeVisible()
      expect(details()).toBe(failed)
    })

    await expectCreatives(home, sandbox, all)
    expect(proxy.ports).toEqual(new Set([sandbox.url, sandbox.mediaUrl].map((url) => new URL(url).port)))
    expect(
      sandbox.requests.filter(({ endpoint, status }) => 'write' in endpoints[endpoint] || status === 429),
    ).toEqual([])
    await sandbox.close()
  })
