import { copyFile, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import type { TrueAd } from '@main/sandbox/catalogue/truth'
import { day } from '@main/sandbox/time'
import { expectAccessible } from '../support/accessibility'
import { expect, test } from '../support/app'
import { drawCreatives } from '../support/creatives'
import { rowsOnDisk } from '../support/organising'
import { exploring } from '../support/explore'
import { mediaFolder, startTestSandbox, type Sandbox } from '../support/sandbox'

let sandbox: Sandbox
test.afterEach(() => sandbox.close())

/** Two launches of one video that the service has transcribed, and a video that it has not. */
async function pickVideos() {
  const videos = sandbox.truth().filter(({ platform, video }) => platform === 'meta' && video)
  const transcribed = async ({ id }: TrueAd) => {
    const response = await sandbox.fetch(`/v1/meta-ads/${id}?fields=has_transcript`, {
      headers: { 'X-API-Key': sandbox.key },
    })
    return (await response.text()).includes('"has_transcript":true')
  }
  const spoken: TrueAd[] = []
  const silent: TrueAd[] = []
  for (const ad of videos.slice(0, 150)) ((await transcribed(ad)) ? spoken : silent).push(ad)
  const relaunchOf = (ad: TrueAd) =>
    spoken.find(({ creative, startedAt }) => creative === ad.creative && startedAt > ad.startedAt + 2 * day)
  const first = spoken.find(relaunchOf)!
  const again = relaunchOf(first)!
  const late = silent.find(
    ({ creative }) => creative !== first.creative && spoken.some((ad) => ad.creative === creative),
  )!
  return { first, again, late }
}

test('variants are stacked and found, pixels are searched, and hooks are compared', async ({
  launch,
  home,
}) => {
  sandbox = await startTestSandbox({ brands: 8, ads: 600 })
  sandbox.behaviour.rateLimits = false
  const { first, again, late } = await pickVideos()
  sandbox.addFolder({ name: 'Rivals', items: [first.key, again.key, late.key] })
  const { page, choose, invoke, quit } = await launch({ service: sandbox })
  const { button, cards, card, inspector, open, asked } = exploring(page, sandbox)
  const main = page.getByRole('main')
  const addresses: string[] = []
  page.context().on('request', (request) => addresses.push(request.url()))
  const keysOnShow = () => cards.evaluateAll((all) => all.map((each) => each.dataset.ad).sort())
  const reading = page.getByRole('switch', { name: 'Read on-screen text' })

  await open('/settings')
  await reading.click()
  const folder = join(home, 'own')
  // Two creatives of one template, and three altered copies of the first.
  const drawn = await drawCreatives(page, folder, { seed: 5, count: 2, copyEvery: 2 })
  const copies = drawn.flatMap(({ ad, creative }) => (creative === 0 ? [ad] : [])).sort()
  await choose(folder)
  await invoke('library.import', { paths: await invoke('session.pickFiles', { folders: true }) })

  await test.step('stacks', async () => {
    await open('/')
    await expect(main).toContainText('8 ads')
    await expect(button('Stack variants')).toHaveAttribute('aria-pressed', 'false')
    await button('Stack variants').click()
    await expect(main).toContainText('8 ads as 4 cards', { timeout: 60_000 })
    await expect(page.getByTitle('4 variants')).toBeVisible()
    await page.getByTitle('2 variants').click()
    await expect(inspector).toContainText(/First launched.*Relaunched\s*1 time, last on/)
    await button('Stack variants').click()
  })

  await test.step('find similar', async () => {
    const matches = cards.filter({ hasText: 'Same creative' })
    const matched = () => matches.evaluateAll((all) => all.map((each) => each.dataset.ad).sort())
    const notKept = sandbox
      .truth()
      .find(
        ({ creative, key, platform }) =>
          platform === 'meta' && creative === first.creative && ![first.key, again.key].includes(key),
      )!
    await open(`/explore?q=${encodeURIComponent(first.headline)}`)
    await card(notKept.key).click({ button: 'right' })
    await page.getByRole('menuitem', { name: 'Find similar' }).click()
    await expect.poll(matched).toEqual([first.key, again.key].sort())

    const session = await page.context().newCDPSession(page)
    async function drop(file: string) {
      const data = { items: [], files: [file], dragOperationsMask: 1 }
      for (const type of ['dragEnter', 'dragOver', 'dragOver', 'drop'] as const)
        await session.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data })
    }
    await writeFile(join(home, 'notes.jpg'), 'Not a picture')
    await drop(join(home, 'notes.jpg'))
    await expect(main).toContainText('cannot be read as a picture')
    await drop(join(folder, '0 captioned.jpg'))
    await expect.poll(matched).toEqual(copies)
    await expectAccessible(page, 'main')
  })

  await test.step('a word that is only in the pixels finds the ad, once reading is on', async () => {
    await copyFile(join(mediaFolder, 'arts-crafts-09.jpg'), join(home, 'still.jpg'))
    await choose(join(home, 'still.jpg'))
    await invoke('library.import', { paths: await invoke('session.pickFiles', {}) })
    const still = (await rowsOnDisk(home, 'kept')).at(-1)!.key
    expect(await rowsOnDisk(home, 'screenTexts')).toEqual([])
    await open('/settings')
    await reading.click()
    await open('/')
    await page.getByRole('searchbox').fill('stitching')
    await expect.poll(keysOnShow, { timeout: 60_000 }).toContain(still)
    await expect(card(still)).toContainText('On screen')
    expect((await rowsOnDisk(home, 'screenTexts'))[0]!.key, 'the newest is read first').toBe(still)
    expect(addresses.filter((address) => address.includes('traineddata'))).not.toEqual([])
    expect(addresses.filter((address) => !/^(swipekeep|blob|data):/.test(address))).toEqual([])
  })

  const row = (key: string) => page.locator(`[data-hook="${key}"]`)
  await test.step('the hook table', async () => {
    await open('/hooks')
    await expect(row(first.key).locator('img')).toHaveCount(6)
    await expect(row(first.key).getByRole('cell').nth(1)).toHaveText(first.headline)
    await expect(row(late.key)).toContainText('No transcript')
    await expect(main.getByText('Not read yet')).toHaveCount(0)
    await expectAccessible(page, 'main')

    sandbox.accounts.transcribed.push(late.key)
    await button('Fetch transcripts…').click()
    await expect(page.getByRole('dialog')).toContainText('This takes 1 request')
    expect(asked('meta.transcript')).toEqual([])
    await button('Fetch').click()
    await expect(row(late.key).getByRole('cell').nth(1)).toHaveText(late.headline)
    expect(asked('meta.transcript')).toHaveLength(1)

    await choose(join(home, 'hooks.csv'))
    await button('Export CSV').click()
    await expect(page.getByText('Saved hooks.csv')).toBeVisible()
    const rows: Record<string, string>[] = parse(await readFile(join(home, 'hooks.csv')), {
      bom: true,
      columns: true,
    })
    expect(rows).toHaveLength(3)
    expect(rows.find(({ Ad }) => Ad === first.key)).toMatchObject({
      'Spoken line': first.headline,
      'Screen text': expect.stringMatching(new RegExp(first.headline.match(/\w{4,}/)![0], 'i')),
      Brand: expect.stringMatching(/\w/),
      'Days running': expect.stringMatching(/^\d+$/),
    })
  })

  await test.step('the hook wall', async () => {
    for (const { key } of [first, late])
      await row(key).getByRole('button', { name: 'On the hook wall' }).click()
    await button('Wall · 2').click()
    await choose(join(mediaFolder, 'gaming-09.mp4'))
    await button('Add your own cut').click()
    const videos = main.locator('video')
    const times = () => videos.evaluateAll((all: HTMLVideoElement[]) => all.map((video) => video.currentTime))
    await expect(videos).toHaveCount(3)
    await button('1 s').click()
    await videos.evaluateAll((all) =>
      Promise.all(
        all.map(
          (video) =>
            new Promise((looped) => {
              video.addEventListener('playing', () => video.addEventListener('seeked', looped))
            }),
        ),
      ),
    )

    await page.keyboard.press('Space')
    await expect(button('Play all (Space)')).toBeVisible()
    expect(new Set(await times()).size).toBe(1)
    await page.getByLabel('Position').press('Home')
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key)
    for (const time of await times()) expect(time).toBeCloseTo(2 / 30, 2)
    await expect(main.locator('video:not([src*="local"])')).toHaveCount(2)
  })

  await test.step('after a restart, the packed prints find the same', async () => {
    await quit()
    const { page } = await launch({ service: sandbox })
    const { cards, open } = exploring(page, sandbox)
    for (const [ad, ...others] of [copies, [first.key, again.key]]) {
      await open(`/similar?ad=${encodeURIComponent(ad!)}`)
      await expect
        .poll(() =>
          cards
            .filter({ hasText: 'Same creative' })
            .evaluateAll((all) => all.map((each) => each.dataset.ad).sort()),
        )
        .toEqual(others)
    }
  })
})
