import { copyFile, mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { localKey } from '../support/creatives'
import { rowsOnDisk } from '../support/organising'
import { planAllResults } from '../support/downloads'
import { mediaFolder } from '../support/sandbox'
import { corpusQueries } from './corpus'
import { writeCorpusLibrary } from './corpus-library'
import { picturesShown, scrollFast, timeNextKey, timeQueries } from './library/in-page'
import { report } from './report'
import { startSandboxProcess } from './sandbox-process'
import { analysed, importFolder, patiently, scaled, share, switchAnalysis } from './studying'

test('fingerprints and on-screen text of a sample of stills', async ({ launch, home }) => {
  // The demo's, which hold more text than the drawn sets, and whose words are known.
  const { niches } = JSON.parse(await readFile(join(mediaFolder, 'creatives.json'), 'utf8'))
  const stills: { picture: string; screenText: string }[] = niches
    .flatMap(({ creatives }) => creatives.filter(({ video }) => !video))
    .slice(0, scaled(100))
  const folder = join(home, 'stills')
  await mkdir(folder)
  for (const { picture } of stills) await copyFile(join(mediaFolder, picture), join(folder, picture))
  const running = await launch()
  await running.invoke('session.skip')
  await importFolder(running, folder)
  await running.page.getByText('Finding variants').waitFor()
  const began = performance.now()
  await analysed(running, 'screenTexts', stills.length)
  const seconds = (performance.now() - began) / 1000

  const wordsOf = (text = '') => new Set(text.toLowerCase().match(/[a-z0-9]{2,}/g))
  const texts = new Map((await rowsOnDisk(home, 'screenTexts')).map(({ key, text }) => [key, text]))
  const hits: boolean[] = []
  for (const { picture, screenText } of stills) {
    const read = wordsOf(texts.get(localKey(await readFile(join(folder, picture)))))
    hits.push(...[...wordsOf(screenText)].map((word) => read.has(word)))
  }
  console.log(`${share(hits.filter(Boolean).length / hits.length)} of ${hits.length} words were read`)
  report(
    `Background analysis of ${stills.length} stills, 720 to 1,280 px a side, in ${seconds.toFixed(0)} s`,
    [
      {
        name: '1,000 stills at that rate',
        value: (seconds / stills.length) * 1000,
        unit: 's',
        baseline: { name: 'budget', value: 600 },
        goal: 1,
      },
    ],
  )
})

test('the library and the downloader with analysis on and off', async ({ launch, home }) => {
  const sandbox = await startSandboxProcess({ brands: 100, ads: 3000 })
  try {
    await sandbox.controls.shape(
      { latencyMs: 150, bytesPerSecond: 4e6, lineBytesPerSecond: 25e6 },
      { picture: 0.3e6 },
    )
    const size = scaled(5000)
    await writeCorpusLibrary(home, size)
    const running = await launch({ service: sandbox.service })
    const { page } = running
    await expect(page.locator('main header').first()).toContainText(
      `${size.toLocaleString('en-US')} ads`,
      patiently,
    )
    const open = (path: string) => page.evaluate((path) => void (location.hash = path), path)
    const queries = corpusQueries(100)
    const perRound = scaled(150)
    let downloaded = 0

    async function useLibrary() {
      const keys: number[] = []
      await page.keyboard.press('ControlOrMeta+F')
      for (const key of [...'free', ...Array<string>(4).fill('Backspace')]) {
        const timer = await page.evaluateHandle(timeNextKey)
        await page.keyboard.press(key)
        keys.push(...[await timer.evaluate(({ done }) => done)].filter((time) => time !== undefined))
      }
      const scroll = `(${scrollFast})().then(async (at) => (await (${picturesShown})()) - at)`
      return {
        'Keystroke to painted results': keys,
        'Pictures after fast scrolling': [
          await page.evaluate<number>(scroll),
          await page.evaluate<number>(scroll),
        ],
        'Text, filter and sort': await page.evaluate(timeQueries, queries),
      }
    }

    /** Each round asks for more of one list, of which the earlier rounds' part is on disk. */
    async function download() {
      await open('/explore')
      await page.getByRole('heading', { name: 'Explore' }).waitFor()
      await page.evaluate(picturesShown)
      const { dialog, start } = await planAllResults(page)
      await dialog.getByText('Images', { exact: true }).click()
      await dialog.getByLabel('How many').fill(String((downloaded += perRound)))
      await dialog.getByLabel('Local folder').fill(`Top ${downloaded}`)
      await expect(dialog.locator('[aria-busy="false"]')).toBeVisible()
      await start.click()
      const began = performance.now()
      await open('/downloads')
      const finished = page
        .getByRole('region', { name: `Top ${downloaded}` })
        .getByText('Finished', { exact: true })
      await expect.poll(() => finished.count(), { ...patiently, intervals: [50] }).toBe(1)
      return performance.now() - began
    }

    const times: Record<'on' | 'off', Record<string, number[]>> = { on: {}, off: {} }
    // So that the first round, like the others, follows some use and a download.
    await useLibrary()
    await download()
    // This order cancels a steady drift.
    for (const state of ['off', 'on', 'on', 'off'] as const) {
      // Text only: it is the heavier analysis, and would otherwise wait for the fingerprints.
      await switchAnalysis(running, false, state === 'on')
      await open('/')
      await page.evaluate(picturesShown)
      await page.locator('.scroller').evaluate((scroller) => (scroller.scrollTop = 0))
      // The user comes back while a picture is being read, which is the worst moment.
      if (state === 'on') await page.getByText('Reading on-screen text').waitFor()
      await page.waitForTimeout(5500)
      const round = { ...(await useLibrary()), [`Download of ${perRound} ads`]: [await download()] }
      for (const [name, values] of Object.entries(round)) (times[state][name] ??= []).push(...values)
    }
    const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length
    report(
      `Means among ${size} ads, with on-screen text left to read`,
      Object.entries(times.on).map(([name, values]) => ({
        name,
        value: mean(values),
        unit: 'ms',
        baseline: { name: 'analysis off', value: mean(times.off[name]!) },
        goal: 1.1,
      })),
    )
  } finally {
    sandbox.close()
  }
})
