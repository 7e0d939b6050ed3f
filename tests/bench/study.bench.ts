// npm run bench -- study
// SWIPEKEEP_BENCH_SCALE=0.1 makes every set a tenth of its size. All the pictures are generated.
import { appendFile, copyFile, mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Change } from '@contract/journal'
import { fileKey } from '@contract/tables/library'
import { distance, readPrint, sameCreative } from '@renderer/engine/study/print'
import { expect, test, type Running } from '../support/app'
import { alterations, drawCreatives, localKey, scoreStacks } from '../support/creatives'
import { rowsOnDisk } from '../support/organising'
import { planAllResults } from '../support/downloads'
import { mediaFolder } from '../support/sandbox'
import { corpusQueries } from './corpus'
import { writeCorpusLibrary } from './corpus-library'
import { picturesShown, scrollFast, timeNextKey, timeQueries } from './library/in-page'
import { percentile, report } from './report'
import { startSandboxProcess } from './sandbox-process'

const scale = Number(process.env.SWIPEKEEP_BENCH_SCALE ?? 1)
const scaled = (count: number) => Math.round(count * scale)
const share = (value: number) => `${(value * 100).toFixed(1)}%`
const patiently = { timeout: 300_000, intervals: [500] }

const switchAnalysis = ({ invoke }: Running, fingerprints: boolean, screenText: boolean) =>
  invoke('journal.append', {
    put: { preferences: [{ key: 'analysis', value: { fingerprints, screenText } }] },
  })

async function importFolder({ choose, invoke }: Running, folder: string) {
  await choose(folder)
  await invoke('library.import', { paths: await invoke('session.pickFiles', { folders: true }) })
}

async function analysed({ home }: Running, table: 'fingerprints' | 'screenTexts', count: number) {
  await expect.poll(async () => (await rowsOnDisk(home, table)).length, patiently).toBe(count)
}

/** Draws a set, and waits until the app has imported it and made its fingerprints. */
async function fingerprint(running: Running, set: Parameters<typeof drawCreatives>[2]) {
  await running.invoke('session.skip')
  await switchAnalysis(running, true, false)
  // Cards would spend the time on previews.
  await running.page.evaluate(() => void (location.hash = '/trash'))
  const folder = join(running.home, 'drawn')
  const drawn = await drawCreatives(running.page, folder, set)
  await importFolder(running, folder)
  await analysed(running, 'fingerprints', drawn.length)
  return drawn
}

test('the tuning set, on which the threshold was picked', async ({ launch, home }) => {
  const drawn = await fingerprint(await launch(), { seed: 1, count: scaled(300), copyEvery: 3 })
  const prints = new Map((await rowsOnDisk(home, 'fingerprints')).map((row) => [row.ad, row.prints[0]!]))
  const all = drawn.map((each) => ({ ...each, print: readPrint(prints.get(each.ad)!) }))
  const originals = all.filter(({ version }) => version === 'original')
  const copies = all.flatMap((a) =>
    a.version === 'original' ? [] : distance(a.print, originals[a.creative]!.print),
  )
  const nearestStrangers = originals.map((a) =>
    Math.min(...all.map((b) => (a.creative === b.creative ? Infinity : distance(a.print, b.print)))),
  )
  console.table(
    [0.25, 0.5, 1, 2, 4].map((factor) => {
      const within = (distances: number[]) =>
        share(distances.filter((each) => each <= sameCreative * factor).length / distances.length)
      return {
        threshold: sameCreative * factor,
        copies: within(copies),
        'wrongly matched': within(nearestStrangers),
      }
    }),
  )
})

test('the stacks that the app makes of another set', async ({ launch, home }) => {
  const running = await launch()
  const count = scaled(2000)
  const drawn = await fingerprint(running, { seed: 2, count, copyEvery: 9 })
  const { recall, recallOf, precision } = scoreStacks(drawn, await rowsOnDisk(home, 'stacks'))
  console.log(`${count} generated creatives and ${drawn.length - count} copies`)
  console.log(alterations.map((each) => `${each} ${share(recallOf(each))}`).join(', '))
  report('Variant matching', [
    {
      name: 'Copies missed',
      value: (1 - recall) * 100,
      unit: '%',
      baseline: { name: 'at 95% recall', value: 5 },
      goal: 1,
    },
    {
      name: 'Stacked pairs that are wrong',
      value: (1 - precision) * 100,
      unit: '%',
      baseline: { name: 'at 99% precision', value: 1 },
      goal: 1,
    },
  ])
})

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

test('"Find similar" among 100,000', async ({ launch, home }) => {
  const first = await launch({ home: join(home, 'first') })
  await fingerprint(first, { seed: 4, count: 200 })
  const real = (await rowsOnDisk(first.home, 'fingerprints')).map((row) => readPrint(row.prints[0]!))
  await first.quit()

  // Each file gets prints of its own: the top of one drawn creative over the bottom of another.
  const printFor = (n: number) => {
    const [a, b] = [real[n % 200]!, real[Math.floor(n / 200) % 200]!]
    const mixed = a.map(
      (_, at) => (at < 24 || (at >= 48 && at < 176) ? a : b)[at]! + Math.floor(n / 40_000) * 5,
    )
    return Buffer.from(mixed).toString('base64')
  }
  // A search reads prints and no records, so only one ad in twenty has a record, which spares minutes of set-up.
  const count = scaled(100_000)
  await writeCorpusLibrary(home, count / 20)
  const recorded = (await rowsOnDisk(home, 'files')).filter(({ role }) => role !== 'transcript')
  const files = recorded.flatMap(({ ad, role }) =>
    Array.from({ length: 20 }, (_, n) => ({ ad: n ? `${ad}-${n}` : ad, role })),
  )
  let made = 0
  const fingerprints = files.map(({ ad, role }, n) => ({
    key: fileKey(ad, role),
    ad,
    hash: n.toString(16).padStart(64, '0'),
    prints: Array.from({ length: role === 'video' ? 3 : 1 }, () => printFor(made++)),
  }))
  const journal = join(home, 'library', 'journal.jsonl')
  let { seq } = JSON.parse((await readFile(journal, 'utf8')).trimEnd().split('\n').at(-1)!)
  const append = (change: Change) =>
    appendFile(journal, `${JSON.stringify({ seq: ++seq, at: Date.now(), ...change })}\n`)
  for (let from = 0; from < fingerprints.length; from += 2000)
    await append({ put: { fingerprints: fingerprints.slice(from, from + 2000) } })
  await append({ put: { folders: [{ key: 'last', name: 'All read', kind: 'ads', createdAt: Date.now() }] } })

  const { page } = await launch()
  await expect(page.getByRole('link', { name: 'All read' })).toBeVisible(patiently)
  await expect(page.getByRole('progressbar', { name: 'Reading your library folder' })).toHaveCount(
    0,
    patiently,
  )
  const asked = recorded.filter(({ role }) => role === 'picture').slice(-41)
  /** From the change of address until the page holds the answer. */
  const find = (ad: string) =>
    page.evaluate(async (ad) => {
      const until = (holds: () => unknown) =>
        new Promise<void>((resolve) => {
          const observer = new MutationObserver(() => holds() && (observer.disconnect(), resolve()))
          observer.observe(document.body, { subtree: true, childList: true, characterData: true })
        })
      const answered = () => document.querySelector('main header')?.textContent.includes('same creative')
      const began = performance.now()
      const waiting = answered() && until(() => !answered())
      location.hash = `/similar?ad=${encodeURIComponent(ad)}`
      await waiting
      await until(answered)
      return performance.now() - began
    }, ad)
  const times: number[] = []
  for (const { ad } of asked) {
    times.push(await find(ad))
    await page.waitForTimeout(250)
  }
  const baseline = { name: 'budget', value: 50 }
  report(`Find similar among the ${made} prints of ${count} ads`, [
    { name: 'Median', value: percentile(times.slice(1), 0.5), unit: 'ms', baseline, goal: 1 },
    { name: '95th percentile', value: percentile(times.slice(1), 0.95), unit: 'ms', baseline },
    { name: 'First after start, which reads the prints', value: times[0]!, unit: 'ms', baseline },
  ])
})
