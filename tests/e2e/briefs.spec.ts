import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { _electron } from '@playwright/test'
import { expectAccessible } from '../support/accessibility'
import { appCommand, expect, test } from '../support/app'

/** A browser window with none of the app in it. */
async function openBrowser(home: string) {
  const script = join(home, 'browser.cjs')
  await writeFile(
    script,
    `const { app, BrowserWindow } = require('electron')
     app.setPath('userData', ${JSON.stringify(join(home, 'browser'))})
     app.on('session-created', (session) => session.setSpellCheckerLanguages([]))
     app.whenReady().then(() => new BrowserWindow({ width: 1200, height: 900 }).loadURL('about:blank'))`,
  )
  const command = appCommand(home)
  return _electron.launch({ ...command, args: command.args.with(0, script) })
}

const hostile =
  '<script>document.title = "ran"</script><a href="javascript:alert(1)">x</a><img src=x onerror=alert(1)>'

test('the demo’s brief is edited and handed over as a page that plays offline', async ({ launch, home }) => {
  const { page, choose, quit } = await launch({ demo: true })
  await page.getByRole('link', { name: 'Briefs' }).click()
  const example = page.getByRole('link', { name: /^Example/ })
  await example.waitFor({ timeout: 60_000 })
  await example.click()
  const rows = page.locator('[data-reference]')
  const order = () => rows.evaluateAll((all) => all.map((row) => row.dataset.reference))
  await rows.nth(2).waitFor()
  await expectAccessible(page, 'main')
  const [a, b, c, ...rest] = await order()

  await page.getByRole('button', { name: /^Move reference 1/ }).press('ArrowDown')
  await expect.poll(order).toEqual([b, a, c, ...rest])
  await page.keyboard.press('ArrowDown')
  await expect.poll(order).toEqual([b, c, a, ...rest])
  await rows.nth(2).locator('img').dragTo(rows.first())
  await expect.poll(order).toEqual([a, b, c, ...rest])
  await page.getByRole('button', { name: 'Remove reference 2' }).click()
  await expect.poll(order).toEqual([a, c, ...rest])
  await page.getByRole('button', { name: 'Undo' }).click()
  await expect.poll(order).toEqual([a, b, c, ...rest])

  await rows.first().locator('img').click()
  const player = page.locator('aside video')
  for (const [key, time, label] of [
    ['i', 1, '0:01.0 to'],
    ['o', 2.5, '0:01.0 to 0:02.5'],
  ] as const) {
    await player.evaluate((video: HTMLVideoElement, at) => (video.currentTime = at), time)
    await page.keyboard.press(key)
    await expect(rows.first()).toContainText(label)
  }
  await page.getByLabel('Title').fill('Spring #1')
  await page.getByLabel('Comment on reference 2').fill(hostile)

  await page.getByRole('link', { name: /^Library/ }).click()
  const taken = [a, b, c, ...rest].map((key) => `[data-ad="${key}"]`).join()
  await page.locator(`[data-ad]:not(${taken})`).first().click()
  await page.keyboard.press('b')
  await expect(page.getByRole('option', { name: 'Spring #1' })).toBeVisible()
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Open', exact: true }).click()
  await expect(rows).toHaveCount(4 + rest.length)

  await choose(home)
  await page.getByRole('button', { name: 'Export…' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('button', { name: 'Export…' }).click()
  await expect(dialog).toContainText(/Exported \d+ files/)
  await quit()

  const browser = await openBrowser(home)
  try {
    const tab = await browser.firstWindow()
    await browser.context().setOffline(true)
    const asked: string[] = []
    tab.on('request', (request) => asked.push(request.url()))
    await tab.goto(pathToFileURL(join(home, 'Spring #1', 'index.html')).href)
    await expect(tab).toHaveTitle('Spring #1')
    await expect(tab.getByText(hostile)).toBeVisible()
    await expect(tab.locator('a[href^=javascript]')).toHaveCount(0)
    await expect(tab.getByText('Demo data')).toBeVisible()
    await expect(tab.locator('article').first()).toContainText(/Advertiser.+Source/s)

    await expectAccessible(tab)

    await tab.getByRole('button', { name: 'Clip 0:01.0 to 0:02.5' }).click()
    const video = tab.locator('video').first()
    const played = () =>
      video.evaluate(({ paused, played, videoWidth }: HTMLVideoElement) =>
        paused && played.length > 0 ? { from: played.start(0), to: played.end(0), videoWidth } : undefined,
      )
    await expect.poll(played).toBeDefined()
    const { from, to, videoWidth } = (await played())!
    expect(from).toBeCloseTo(1, 1)
    expect(to).toBeGreaterThan(2.4)
    expect(to).toBeLessThan(3.5)
    expect(videoWidth).toBeGreaterThan(0)
    expect(asked.filter((url) => !/^(file|data):/.test(url))).toEqual([])

    await tab.emulateMedia({ media: 'print' })
    await expect(video).toBeHidden()
    expect(
      await tab
        .locator('img:visible')
        .first()
        .evaluate((img: HTMLImageElement) => img.naturalWidth),
    ).toBeGreaterThan(0)
  } finally {
    await browser.close()
  }
})
