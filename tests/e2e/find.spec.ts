import { readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { corpusAds, corpusChange, type CorpusAd } from '../bench/corpus'
import { writeCorpusLibrary } from '../bench/corpus-library'
import { expectAccessible } from '../support/accessibility'
import { expect, test } from '../support/app'
import { tick } from '../support/downloads'

const ads = corpusAds(0, 300)
const [inHeadline, inCopy, inNote] = ads.map(({ ad }) => ad.key)
const spoken = ads.findIndex(({ ad }, n) => n > 2 && ad.format === 'video')

function plantMatches(entry: CorpusAd, n: number) {
  if (n === 0) entry.ad.headline = 'Zéphyr blend'
  if (n === 1) entry.ad.copy = `${'Some words first. '.repeat(20)}Then ZEPHYR at last.`
  if (n === 2) entry.note = 'Like the zephyr <b>hook</b>'
  if (n === 1) entry.ad.hashtags = ['quokkalife', '新作の化粧水']
  if (n === spoken)
    entry.transcript = [
      { start: 0, end: 2, text: 'Hello there' },
      { start: 2, end: 4, text: 'meet zephyr' },
    ]
}

const card = (page: Page, key: string | undefined) => page.locator(`[data-ad="${key}"]`)
const link = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name })
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const count = (page: Page) => page.locator('.view-header h1 + span')

test('ads are searched, filtered, saved as a smart folder and sorted in the table', async ({
  home,
  launch,
}) => {
  await writeCorpusLibrary(home, ads.length, plantMatches)
  const running = await launch()
  const { page, invoke } = running
  await expect(count(page)).toHaveText('300 ads')

  await test.step('Mod+F searches from any view, and each card says why it was found', async () => {
    await link(page, 'Settings').click()
    await expect(page.getByRole('heading', { name: 'Settings', level: 1 })).toBeVisible()
    await page.keyboard.press('ControlOrMeta+F')
    await expect(page.getByRole('searchbox')).toBeFocused()
    await page.keyboard.type('zephy')
    await expect(count(page)).toHaveText('4 ads')
    await expect(page).toHaveURL(/library\?q=zephy$/)
    await expect(card(page, inHeadline).locator('mark')).toHaveText('Zéphy')
    await expect(card(page, inCopy)).toContainText('Then ZEPHYR at last.')
    await expect(card(page, inNote)).toContainText('Note: Like the zephyr <b>hook</b>')
  })

  await test.step('a match in a transcript opens the video there', async () => {
    const video = card(page, ads[spoken]!.ad.key)
    await expect(video).toContainText('Said at 0:02')
    await page.evaluate(() =>
      addEventListener(
        'seeking',
        ({ target }) => (document.title = `${(target as HTMLVideoElement).currentTime}`),
        { capture: true, once: true },
      ),
    )
    await video.dblclick()
    await expect(page).toHaveTitle(/^2(\.|$)/)
    await page.keyboard.press('Escape')
    await button(page, 'Clear the search').click()
  })

  await test.step('phrases, exclusions, hashtags, Japanese and stray characters', async () => {
    const searches = {
      '"zephyr blend"': '1 ad',
      '"blend zephyr"': '0 ads',
      'zephyr -blend -"meet zephyr"': '2 ads',
      '#quokka': '1 ad',
      '"*(^:\\%': '300 ads',
      化粧: '1 ad',
    }
    for (const [typed, found] of Object.entries(searches)) {
      await page.getByRole('searchbox').fill(typed)
      await expect(count(page)).toHaveText(found)
    }
    await expect(card(page, inCopy).locator('mark')).toHaveText('化粧')
    await button(page, 'Clear the search').click()
    await expect(page).toHaveURL(/library$/)
  })

  await test.step('every filter lists as many ads as it counted', async () => {
    const lists = 'Platform,Brand,Ratio,Status,Language,Call to action,Landing page,Tag,Folder'.split(',')
    for (const name of [...lists, 'Length', 'Days running', 'EU spend', 'Rating', 'Date kept']) {
      await button(page, 'More filters').click()
      await page.getByPlaceholder('Find a filter').fill(name)
      await page.keyboard.press('Enter')
      const counted = page.getByRole('dialog', { name }).locator('.picker-row > .faint:not(.grow)')
      const value = counted.filter({ hasNotText: /^[01]$/ }).first()
      const expected = await value.innerText()
      await value.click()
      if (lists.includes(name)) await button(page, 'Apply').click()
      await expect(count(page), name).toHaveText(`${expected} ads`)
      await button(page, 'Clear filters').click()
      await expect(count(page)).toHaveText('300 ads')
    }
  })

  const videos = ads.filter(({ ad }) => ad.format === 'video')
  await test.step('a filter counts its values, and a smart folder follows the library', async () => {
    await button(page, 'Format').click()
    const option = page.getByRole('dialog', { name: 'Format' }).getByText('Video').locator('..')
    await expect(option).toContainText(`${videos.length}`)
    await option.click()
    await button(page, 'Apply').click()
    await expect(count(page)).toHaveText(`${videos.length} ads`)
    await button(page, 'Save as smart folder').click()
    await page.getByRole('textbox', { name: 'Name' }).fill('Clips')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('heading', { name: 'Clips', level: 1 })).toBeVisible()
    await expect(link(page, 'Clips')).toContainText(`${videos.length}`)
    await page.locator('[data-ad]').first().click()
    await page.keyboard.press('Delete')
    await expect(link(page, 'Clips')).toContainText(`${videos.length - 1}`)
    await link(page, 'Clips').click({ button: 'right' })
    await page.getByText('Delete', { exact: true }).click()
    await expect(link(page, 'Clips')).toHaveCount(0)
    await expect(count(page)).toHaveText('299 ads')
  })

  await test.step('variants stack under one card', async () => {
    const newest = ads
      .filter(({ ad }) => ad.format !== 'video')
      .sort((a, b) => b.keptAt - a.keptAt)
      .slice(0, 3)
    await invoke('journal.append', {
      put: { stacks: newest.map(({ ad }) => ({ key: ad.key, stack: 'one' })) },
    })
    await button(page, 'Stack variants').click()
    await expect(count(page)).toHaveText('299 ads as 297 cards')
    await expect(card(page, newest[0]!.ad.key).getByTitle('3 variants')).toBeVisible()
    await button(page, 'Stack variants').click()
  })

  await test.step('the table sorts by a column and keeps the keys of the grid', async () => {
    await button(page, 'Show as a table').click()
    await button(page, 'Likes').click()
    const [mostLiked] = ads.toSorted((a, b) => (b.ad.metrics.likes ?? 0) - (a.ad.metrics.likes ?? 0))
    await expect(page.locator('[data-index="0"]')).toHaveAttribute('data-ad', mostLiked!.ad.key)
    await page.keyboard.press('End')
    await expect(page.locator('[data-index="298"]')).toBeInViewport()
    await page.keyboard.press('Shift+ArrowUp')
    await expect(page.getByText('2 selected')).toBeVisible()
    await expectAccessible(page, 'main')
  })

  await test.step('a start asks for the files that were lost or wanted since the last', async () => {
    const asked = async () => {
      await tick(running)
      return (await invoke('downloads.state')).jobs.background?.total
    }
    const pictures = ads.filter(({ ad }) => ad.format !== 'video')
    for (const [n, change] of [
      { del: { files: [`${pictures[0]!.ad.key} picture`] } },
      { del: { files: [`${pictures[1]!.ad.key} picture`] } },
      corpusChange(corpusAds(300, 301)),
    ].entries()) {
      await invoke('journal.append', change)
      await page.reload()
      await expect.poll(asked).toBe(n + 1)
    }
  })
})

test('tags come back from the library folder after IndexedDB or the index is lost', async ({
  home,
  launch,
}) => {
  await writeCorpusLibrary(home, 50)
  const profile = join(home, 'profile')
  const filesUnder = async (folder: string) =>
    (await readdir(folder, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))

  const first = await launch()
  await expect(count(first.page)).toHaveText('50 ads')
  await first.page.keyboard.press('ControlOrMeta+A')
  await first.page.keyboard.press('T')
  await first.page
    .getByRole('dialog')
    .getByRole('combobox')
    .or(first.page.getByRole('dialog').getByRole('textbox'))
    .first()
    .fill('zephyr')
  await first.page.keyboard.press('Enter')
  await expect(link(first.page, 'zephyr')).toContainText('50')
  await first.quit()

  const losses = {
    'IndexedDB deleted': () => rm(join(profile, 'IndexedDB'), { recursive: true }),
    'IndexedDB garbled and the index deleted': async () => {
      for (const file of await filesUnder(join(profile, 'IndexedDB')))
        await writeFile(file, Buffer.alloc(4096, 7))
      const index = (await filesUnder(join(profile, 'libraries'))).filter((file) =>
        file.includes('search.sqlite'),
      )
      expect(index).not.toEqual([])
      for (const file of index) await rm(file)
    },
  }
  for (const [name, lose] of Object.entries(losses))
    await test.step(name, async () => {
      await lose()
      const { page, quit } = await launch()
      await page.getByRole('searchbox').fill('zephyr')
      // The snippet is read from Dexie, and the count from the index.
      await expect(page.locator('[data-ad]').first()).toContainText('Tag: zephyr')
      await expect(count(page)).toHaveText('50 ads')
      await quit()
    })
})

test('a search widens to ads that were only seen', async ({ launch }) => {
  const { page } = await launch({ demo: true })
  await link(page, 'Explore').click()
  await expect(page.getByText(/^Fetched/)).toBeVisible()
  const key = await page.locator('[data-ad]').first().getAttribute('data-ad')
  const brand = await card(page, key!).locator('.brand').innerText()
  await link(page, 'Library').click()
  await page.getByRole('searchbox').fill(`"${brand}"`)
  await button(page, 'Include seen').click()
  await card(page, key!).click()
  await page.keyboard.press('S')
  await expect(
    page.getByRole('complementary', { name: 'Inspector' }).getByText('Kept', { exact: true }).first(),
  ).toBeVisible()
  await button(page, 'Include seen').click()
  await expect(card(page, key!)).toBeVisible()
})
