import { expectAccessible } from '../support/accessibility'
import { expect, test } from '../support/app'
import { watchDesktop } from '../support/desktop'
import { expectCreatives, goTo, libraryFiles, planAllResults, press, rowOf, tick } from '../support/downloads'
import { rowsOnDisk } from '../support/organising'
import { meteredCount, startTestSandbox } from '../support/sandbox'

test('a search is planned, paused, cancelled, taken up again and retried until all is on disk', async ({
  launch,
  home,
}) => {
  const sandbox = await startTestSandbox({ brands: 8, ads: 200 })
  const ads = sandbox.truth().filter(({ platform }) => platform === 'meta')
  const late = ads.filter(({ isVideo, video }) => isVideo && !video).length
  let running = await launch({ service: sandbox })
  let row = rowOf(running.page, 'Everything')

  await test.step('the plan and the job together cost a request per 100 ads', async () => {
    const { page } = running
    await goTo(page, 'Downloads')
    await expect(page.getByText('Put whole lists on disk')).toBeVisible()
    await goTo(page, 'Explore')
    const { dialog, start } = await planAllResults(page)
    await expect(dialog).toContainText(`About ${ads.length} ads`)
    await expect(dialog).toContainText('0 of the 100 checked so far')
    await expect(dialog).toContainText(/Estimated size.* free/)
    await dialog.getByLabel('Local folder').fill('Everything')
    sandbox.shapeMedia({ lineBytesPerSecond: 300_000 })
    const { progress } = await watchDesktop(running)
    await start.click()
    await goTo(page, 'Downloads')
    await expect(row).toContainText(`of ${ads.length} ads`)
    await expect(row).toContainText(/B\/s · about .+ left/)
    await expect.poll(async () => (await progress()).some((share) => share >= 0 && share < 1)).toBe(true)
    await expectAccessible(page, 'main')
    expect(meteredCount(sandbox)).toBe(Math.ceil(ads.length / 100))
  })

  await test.step('the same search costs nothing a second time', async () => {
    const { page } = running
    await goTo(page, 'Explore')
    const { dialog } = await planAllResults(page)
    await expect(dialog).toContainText('No more requests')
    await press(dialog, 'Cancel')
    await goTo(page, 'Downloads')
  })

  await test.step('what is cancelled is not fetched by itself after a restart', async () => {
    await press(row, 'Pause')
    await expect(row).toContainText('Paused')
    await press(row, 'Cancel')
    await expect(row).toContainText('stay in the library without files')
    await running.quit()
    const before = (await libraryFiles(home, 'media')).length

    const broken = ads.find(
      ({ key, isVideo }) => !isVideo && !sandbox.mediaRequests.some((asked) => asked.key === key),
    )!
    sandbox.shapeMedia()
    sandbox.injectMedia({ fault: 404, times: Infinity, when: ({ key }) => key === broken.key })
    running = await launch({ service: sandbox })
    row = rowOf(running.page, 'Everything')
    await goTo(running.page, 'Downloads')
    await expect(row).toContainText('stay in the library without files')
    // The first tick asks for missing files.
    await tick(running)
    expect((await running.invoke('downloads.state')).jobs).toEqual({})
    expect(await libraryFiles(home, 'media')).toHaveLength(before)
  })

  await test.step('a failure is named with its reason, and Retry mends it', async () => {
    const { notices } = await watchDesktop(running)
    await press(row, 'Resume')
    await expect(row).toContainText('Finished with gaps', { timeout: 60_000 })
    await expect.poll(notices).toMatch(/finished with gaps: Everything: .*1 failed/)
    // A queue stays listed once it has had work, so the automatic one was never given these ads.
    expect((await running.invoke('downloads.state')).jobs).not.toHaveProperty('background')
    await row.getByText('1 failed').click()
    await expect(row.getByRole('listitem').first()).toContainText('does not have this file')
    await expect(row.getByText('does not have this video yet')).toHaveCount(late)
    sandbox.clearFaults()
    await press(row, 'Retry')
    await expect(row.getByText('Finished', { exact: true })).toBeVisible()
    await expectCreatives(home, sandbox, ads)
    expect(meteredCount(sandbox)).toBe(Math.ceil(ads.length / 100))
    await press(row, 'Open its folder')
    await expect(running.page.getByRole('heading', { name: 'Everything' })).toBeVisible()
  })
  await sandbox.close()
})

test('links, a brand and a selection download, and wait out the network and the quota', async ({
  launch,
  home,
}) => {
  const sandbox = await startTestSandbox({ brands: 6, ads: 160 })
  const running = await launch({ service: sandbox })
  const { page, invoke } = running
  const dialog = page.getByRole('dialog', { name: 'Download', exact: true })
  const pictures = sandbox.truth().filter(({ isVideo }) => !isVideo)
  const linked = ['meta', 'instagram'].map((name) => pictures.find(({ platform }) => platform === name)!)
  const paste = async (lines) => {
    await page.getByRole('button', { name: 'Download from links…' }).click()
    await page.getByLabel('Links', { exact: true }).fill(lines.join('\r\n'))
    await page.getByRole('button', { name: 'Continue' }).click()
  }

  await test.step('pasted links wait while offline, and those that lead nowhere are named', async () => {
    await goTo(page, 'Downloads')
    const lost = 'https://www.facebook.com/ads/library/?id=404'
    const faulty = 'https://www.facebook.com/ads/library/?id=500'
    sandbox.inject({ fault: 500, times: Infinity, when: ({ url }) => url.includes('/meta-ads/500') })
    await paste(['Ad,Link', `Hook,"${linked[0].url}"`, `${linked[1].url} ${linked[0].url}`, lost, faulty])
    await expect(dialog).toContainText('4 requests')
    await sandbox.close()
    await press(dialog, 'Download')
    const row = rowOf(page, 'From links')
    await expect(row).toContainText('You’re offline')
    await sandbox.reopen()
    await expect(async () => {
      await tick(running)
      await expect(row).toContainText('Finished with gaps', { timeout: 300 })
    }).toPass({ intervals: [0], timeout: 60_000 })
    await row.getByText('2 links not found').click()
    await expect(row.getByRole('listitem')).toContainText([lost, 'Something went wrong at the service'])
    await expectCreatives(home, sandbox, linked)
  })

  await test.step('the same links cost nothing a second time', async () => {
    await paste(linked.map(({ url }) => url))
    await expect(dialog).toContainText('No more requests')
    await press(dialog, 'Cancel')
  })

  await test.step('a brand’s top videos are fetched in SD on the chosen platforms', async () => {
    await goTo(page, 'Brands')
    await page.locator('[data-brand]').first().click()
    await page.getByRole('button', { name: 'Download ads' }).click()
    await dialog.getByRole('checkbox', { name: 'TikTok' }).click()
    await dialog.getByText('Videos', { exact: true }).click()
    await dialog.getByText('SD', { exact: true }).click()
    await dialog.getByLabel('How many').fill('2')
    await dialog.getByLabel('Local folder').fill('Rival')
    await expect(dialog.getByText('4 ads', { exact: true })).toBeVisible()
    await press(dialog, 'Download')
    await goTo(page, 'Downloads')
    await expect(rowOf(page, 'Rival')).toContainText(/Finished\s*(4 ads|\d of 4 ads)/)
    const videos = sandbox.mediaRequests.filter(
      ({ key, rendition }) => key?.startsWith('meta:') && /^[hs]d$/.test(rendition!),
    )
    expect(new Set(videos.map(({ rendition }) => rendition))).toEqual(new Set(['sd']))
  })

  await test.step('D downloads a selection with no request', async () => {
    await goTo(page, 'Explore')
    await page.locator('[data-ad]').nth(1).click()
    const before = meteredCount(sandbox)
    await page.keyboard.press('d')
    await expect(dialog).toContainText('No more requests')
    await press(dialog, 'Download')
    await goTo(page, 'Downloads')
    await expect(rowOf(page, 'Downloaded')).toContainText('Finished')
    expect(meteredCount(sandbox)).toBe(before)
  })

  await test.step('a job that runs out of quota says so, and goes on once there is more', async () => {
    await goTo(page, 'Explore')
    const { start } = await planAllResults(page)
    await dialog.getByLabel('Local folder').fill('Everything')
    sandbox.setUsed({ daily: 50_000 })
    await start.click()
    await goTo(page, 'Downloads')
    const row = rowOf(page, 'Everything')
    await expect(row).toContainText('fetched after the reset')
    sandbox.setUsed({ daily: 0 })
    await invoke('service.call', {
      call: { endpoint: 'account.usage', params: {} },
      priority: 'user',
      purpose: 'account',
    })
    await expect(row.getByText('Finished', { exact: true })).toBeVisible({ timeout: 60_000 })
  })
  await sandbox.close()
})

test('a cancelled download is taken up whole and in its own quality, whatever others did with its ads', async ({
  launch,
  home,
}) => {
  const sandbox = await startTestSandbox({ brands: 4, ads: 40 })
  const ads = sandbox.truth().filter(({ platform }) => platform === 'meta')
  const { page } = await launch({ service: sandbox })
  await goTo(page, 'Explore')
  await page.locator('[data-ad]').first().waitFor()
  await sandbox.close()
  for (const [name, quality] of Object.entries({ First: 'SD', Second: 'HD', Third: 'HD' })) {
    await goTo(page, 'Explore')
    const { dialog, start } = await planAllResults(page)
    await dialog.getByLabel('Local folder').fill(name)
    await dialog.getByText(quality, { exact: true }).click()
    await start.click()
    await goTo(page, 'Downloads')
    await press(rowOf(page, name), 'Cancel')
    await expect(rowOf(page, name)).toContainText('in the library without files')
  }
  await sandbox.reopen()
  await press(rowOf(page, 'Second'), 'Resume')
  await expect(rowOf(page, 'Second')).toContainText('Finished')
  await expectCreatives(home, sandbox, ads)
  const late = ads.filter(({ isVideo, video }) => isVideo && !video).length
  await expect(rowOf(page, 'Third').getByText('without files')).toHaveText(
    late ? [RegExp(`^${late} ad`)] : [],
  )
  for (const name of ['Third', 'First']) {
    await press(rowOf(page, name), 'Resume')
    await expect(rowOf(page, name)).toContainText(RegExp(`Finished\\D*${ads.length - late} (of \\d+ )?ads`))
  }
  await expect.poll(() => rowsOnDisk(home, 'jobAds')).toEqual([])
  await sandbox.close()
})

test('a job that meets a full disk buys no page again until there is room', async ({ launch }) => {
  const sandbox = await startTestSandbox({ brands: 8, ads: 200 })
  const running = await launch({ service: sandbox })
  const { page } = running
  await goTo(page, 'Explore')
  const { dialog, start } = await planAllResults(page)
  await dialog.getByLabel('Local folder').fill('Everything')

  // The job's own entry is the last that the journal takes.
  const disk = await running.app.evaluateHandle(async () => {
    const fs = process.getBuiltinModule('fs/promises')
    const disk = { full: false, filled: false, looks: 0 }
    const file = await fs.open(process.execPath)
    const files = Object.getPrototypeOf(file)
    await file.close()
    const [{ write }, { statfs }] = [files, fs]
    files.write = function (bytes, ...rest) {
      if (disk.full) return Promise.reject(Object.assign(new Error('No space'), { code: 'ENOSPC' }))
      if (!disk.filled && bytes.includes('"jobs"')) disk.full = disk.filled = true
      return write.call(this, bytes, ...rest)
    }
    fs.statfs = async (path) => {
      if (new Error().stack!.includes('hasRoom')) disk.looks++
      return { ...(await statfs(path)), ...(disk.full && { bavail: 0 }) }
    }
    process.getBuiltinModule('module').syncBuiltinESMExports()
    return disk
  })
  await start.click()
  await goTo(page, 'Downloads')
  const row = rowOf(page, 'Everything')
  await expect(page.getByText('The drive is full').first()).toBeVisible()
  const bought = meteredCount(sandbox)

  await expect.poll(() => disk.evaluate(({ looks }) => looks)).toBeGreaterThan(0)
  expect(meteredCount(sandbox)).toBe(bought)

  await disk.evaluate((disk) => (disk.full = false))
  await expect(row.getByText('Finished', { exact: true })).toBeVisible()
  expect(meteredCount(sandbox)).toBe(bought + 1)
  await running.quit()
  await sandbox.close()
})
