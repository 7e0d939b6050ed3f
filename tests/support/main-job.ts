// The product's main job, told once for the checkout and for every kind of install.
import { createHash } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, type Page } from '@playwright/test'
import { exploring } from './explore'
import { downloadableAds, startTestSandbox, type Sandbox } from './sandbox'

interface Started {
  page: Page
  quit: () => Promise<void>
}

const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex')

async function hashesIn(folder: string) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => [])
  const files = entries.filter((entry) => entry.isFile())
  return new Set(
    await Promise.all(files.map(async (file) => sha256(await readFile(join(file.parentPath, file.name))))),
  )
}

/** The best picture and video of these ads that are not in the library folder, byte for byte. */
export async function missingMedia(sandbox: Sandbox, home: string, keys: string[]) {
  const onDisk = await hashesIn(join(home, 'library', 'media'))
  const wanted = new Set(keys)
  return sandbox
    .truth()
    .filter(({ key }) => wanted.has(key))
    .flatMap(({ key, picture, video }) =>
      [picture, video].flatMap((rendition) => (rendition ? { key, rendition } : [])),
    )
    .filter((file) => !onDisk.has(sha256(sandbox.bytesOf(file))))
}

async function connect(page: Page, sandbox: Sandbox) {
  const [key, address] = [page.getByLabel('API key'), page.getByLabel('Service address')]
  const submit = async (typedKey: string, typedAddress: string) => {
    await key.fill(typedKey)
    await address.fill(typedAddress)
    await page.getByRole('button', { name: 'Connect' }).click()
  }

  // Nothing is sent before Connect is pressed.
  await key.fill(' bsk_example')
  await expect(address).toHaveValue('https://api.brandsearch.co')
  await key.fill('another')
  await expect(address).toHaveValue('')

  await submit('wrong', sandbox.url)
  await expect(page.getByRole('alert')).toContainText('does not know this key')
  const revoked = sandbox.addKey()
  sandbox.revokeKey(revoked)
  await submit(revoked, sandbox.url)
  await expect(page.getByRole('alert')).toContainText('has been revoked')
  await sandbox.close()
  await submit(sandbox.key, sandbox.url)
  await expect(page.getByRole('alert')).toContainText(/reach/)
  await sandbox.reopen()

  await submit(`  ${sandbox.key} `, ` ${sandbox.url}/v1/ `)
  await expect(page.getByRole('heading', { name: 'Library' })).toBeVisible()
}

export async function doTheMainJob(start: () => Promise<Started>, home: string) {
  const sandbox = await startTestSandbox()
  const mirrored = downloadableAds(sandbox, 6)
  sandbox.addFolder({ name: 'From the web app', items: mirrored })
  let { page, quit } = await start()
  const link = (name: string) => page.getByRole('navigation', { name: 'Sidebar' }).getByRole('link', { name })
  const { button, cards, card, asked } = exploring(page, sandbox)
  let kept = ''

  try {
    await test.step('connect, after a wrong key, a revoked key and no service', () => connect(page, sandbox))

    await test.step('the account’s folder is mirrored and downloaded by itself', async () => {
      await expect(link('From the web app')).toContainText('6', { timeout: 60_000 })
      await expect.poll(() => missingMedia(sandbox, home, mirrored)).toEqual([])
    })

    await test.step('search by keyword, status and format, and sort', async () => {
      await link('Explore').click()
      await page.getByRole('textbox', { name: 'Search ads' }).fill('your')
      await page.keyboard.press('Enter')
      for (const [chip, choice] of [
        ['Status', 'Inactive'],
        ['Format', 'Video'],
        [/^Sort/, 'EU spend'],
      ] as const) {
        await button(chip).click()
        await page.getByRole('dialog').getByRole('button', { name: choice }).first().click()
      }
      await expect
        .poll(() => asked('meta.search').at(-1))
        .toMatchObject({ q: 'your', status: 'inactive', is_video: true, sort_by: 'eu_total_spend' })
      await expect(page.getByText(/^Fetched/)).toBeVisible()
    })

    await test.step('keep one into a local folder, after its links have expired', async () => {
      const playable = new Set(
        sandbox.truth().flatMap((ad) => (ad.video && !mirrored.includes(ad.key) ? ad.key : [])),
      )
      await expect(cards.first()).toContainText('0:')
      const shown = await cards.evaluateAll((all) => all.map((each) => each.getAttribute('data-ad')!))
      kept = shown.find((key) => playable.has(key))!
      const searches = asked('meta.search')
      sandbox.advance(4 * 24 * 3_600_000)

      await card(kept).click()
      await page.keyboard.press('f')
      await page.getByRole('combobox', { name: 'Folder' }).fill('Mine')
      await page.getByRole('checkbox', { name: 'Sync the new folder' }).uncheck()
      await page.getByRole('option', { name: 'Create' }).click()
      await expect(card(kept).getByRole('img', { name: 'On disk' })).toBeVisible()
      await expect.poll(() => missingMedia(sandbox, home, [kept])).toEqual([])
      expect(asked('meta.search')).toEqual([...searches, searches.at(-1)])
    })
  } finally {
    await quit()
    await sandbox.close()
  }

  await test.step('with the service gone, the library opens, shows and plays', async () => {
    ;({ page, quit } = await start())
    const { cards, card, inspector } = exploring(page, sandbox)
    await expect(page.getByRole('heading', { name: 'Library' })).toBeVisible()
    await expect(link('From the web app')).toContainText('6')
    await expect(cards).toHaveCount(7)
    await expect
      .poll(() =>
        cards
          .locator('img')
          .evaluateAll((all: HTMLImageElement[]) => all.filter((each) => each.naturalWidth > 200).length),
      )
      .toBe(7)

    await link('Mine').click()
    await expect(card(kept)).toContainText(sandbox.truth().find(({ key }) => key === kept)!.headline)
    await card(kept).click()
    const video = inspector.locator('video')
    await video.evaluate(async (element: HTMLVideoElement) => {
      element.currentTime = 4
      await element.play()
    })
    await expect
      .poll(() => video.evaluate((element: HTMLVideoElement) => element.currentTime))
      .toBeGreaterThan(4.2)
    await quit()
  })
}
