// BENCH_SIZES=1000,10000 picks the libraries. 120000 is one with 70,000 ads kept on one day in one folder.
// They are built once, in the system's temporary folder under swipekeep-bench. Delete that to time the rebuild again.
import { existsSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, test, type Running } from '../support/app'
import { corpusQueries, corpusToday, type CorpusAd } from './corpus'
import { writeCorpusLibrary } from './corpus-library'
import { timeFlexSearch } from './library/flexsearch'
import { picturesShown, scrollFast, timeNextKey, timeQueries, watchLongTasks } from './library/in-page'
import { startApp, startEmpty, type Start } from './library/start'
import { percentile, report, type Figure } from './report'

const crowded = 120_000
const sizes = (process.env.BENCH_SIZES ?? `1000,10000,100000,${crowded}`).split(',').map(Number)
const homeOf = (name: number | string) => join(tmpdir(), 'swipekeep-bench', String(name))

const within = (name: string, value: number, budget: number): Figure => ({
  name,
  value,
  unit: 'ms',
  baseline: { name: 'budget', value: budget },
  goal: 1,
})

function crowd(entry: CorpusAd, n: number) {
  if (n < 70_000) Object.assign(entry, { keptAt: corpusToday, folders: ['folder-0'] })
}

/** Has the app read the whole library once. */
async function prepare(size: number, launch: (options: { home: string }) => Promise<Running>): Promise<void> {
  const home = homeOf(size)
  const isBuilt = existsSync(join(home, 'built'))
  if (!isBuilt) {
    await rm(home, { recursive: true, force: true })
    await writeCorpusLibrary(home, size, size === crowded ? crowd : undefined)
  }
  const began = Date.now()
  const { page, quit } = await launch({ home })
  const patient = expect.configure({ timeout: 1_200_000 })
  await patient(page.locator('[data-ad]').first()).toBeVisible()
  const usable = Date.now() - began
  await patient(page.locator('.detail')).toHaveText(`${size.toLocaleString('en-US')} ads`)
  await patient(page.getByRole('progressbar', { name: 'Reading your library folder' })).toHaveCount(0)
  await page.evaluate(picturesShown)
  if (!isBuilt)
    console.log(
      `${size} ads from the journal alone: first cards in ${usable} ms, all in ${Date.now() - began} ms`,
    )
  await quit()
  await writeFile(join(home, 'built'), '')
}

/** The three take turns, so that a busy moment falls on all of them. */
async function startFigures(size: number): Promise<{ figures: Figure[]; emptyMemory: number }> {
  const runs: Record<'empty' | 'small' | 'full', Start>[] = []
  for (let run = 0; run < 5; run++) {
    // Long enough for the work that starts by itself to have begun.
    const rest = run === 0 ? 8000 : 0
    runs.push({
      empty: await startEmpty(homeOf('empty'), rest),
      small: await startApp(homeOf(1000)),
      full: await startApp(homeOf(size), rest),
    })
  }
  const median = (which: keyof (typeof runs)[0], what: keyof Start) =>
    percentile(
      runs.map((run) => run[which][what]),
      0.5,
    )
  const start = { name: 'Start to pictures', value: median('full', 'time'), unit: 'ms' }
  const empty = (value: number) => ({ name: 'empty window', value })
  const emptyMemory = runs[0]!.empty.memory
  const figures = [
    { ...start, baseline: empty(median('empty', 'time')), goal: 2 },
    { ...start, baseline: { name: '1,000 ads', value: median('small', 'time') }, goal: 1.25 },
    {
      name: 'Start, CPU time',
      value: median('full', 'cpu'),
      unit: 'ms',
      baseline: empty(median('empty', 'cpu')),
    },
    {
      name: 'Memory at rest',
      value: runs[0]!.full.memory,
      unit: 'MB',
      baseline: empty(emptyMemory),
      goal: 2,
    },
  ]
  return { figures, emptyMemory }
}

async function typingFigure(page: Page): Promise<Figure> {
  const times: number[] = []
  const texts = corpusQueries(60, 3).filter(({ text = '' }) => /^[ -~]+$/.test(text))
  for (const { text = '' } of texts) {
    await page.keyboard.press('ControlOrMeta+F')
    for (const key of text) {
      const timer = await page.evaluateHandle(timeNextKey)
      await page.keyboard.press(key)
      times.push(...[await timer.evaluate(({ done }) => done)].filter((time) => time !== undefined))
    }
    if (times.length >= 100) break
  }
  await page.getByRole('searchbox').fill('')
  await page.getByRole('searchbox').blur()
  return within('Keystroke to painted results, p95', percentile(times, 0.95), 50)
}

async function scrollingFigures(page: Page, size: number): Promise<Figure[]> {
  await expect(page.locator('.detail')).toHaveText(`${size.toLocaleString('en-US')} ads`)
  const longTasks = await page.evaluateHandle(watchLongTasks)
  const waits: number[] = []
  for (let run = 0; run < 5; run++)
    waits.push(
      await page.evaluate<number>(`(${scrollFast})().then(async (at) => (await (${picturesShown})()) - at)`),
    )
  const timeKey = async (key: string) => {
    const began = Date.now()
    await page.keyboard.press(key)
    return (await page.evaluate(picturesShown)) - began
  }
  const jump = await timeKey('End')
  await expect(page.locator(`[data-index="${size - 1}"]`)).toBeInViewport()
  const longest = Math.max(0, ...(await longTasks.jsonValue()))
  return [
    within('Scroll and jump: longest task (0 if none is over 50 ms)', longest, 50),
    within('Pictures after fast scrolling, median', percentile(waits, 0.5), 200),
    within('Pictures after a jump to the end', jump, 200),
    within('Select all', await timeKey('ControlOrMeta+A'), 200),
  ]
}

async function crowdedFolderFigure(page: Page): Promise<Figure> {
  const began = Date.now()
  await page.evaluate(() => (location.hash = '/folders/folder-0'))
  await page.waitForFunction(() => document.querySelector('h1')?.textContent === 'Folder 0')
  return within('Open a folder of over 70,000', (await page.evaluate(picturesShown)) - began, 200)
}

for (const size of sizes)
  test(`a library of ${size} ads`, async ({ launch }) => {
    for (const each of new Set([1000, size])) await prepare(each, launch)
    const { figures, emptyMemory } = await startFigures(size)

    const { app, page, quit } = await launch({ home: homeOf(size) })
    await page.evaluate(picturesShown)
    await page.waitForTimeout(8000)
    const queries = corpusQueries(500)
    const query = {
      name: 'Text, filter and sort, p95',
      value: percentile(await page.evaluate(timeQueries, queries), 0.95),
      unit: 'ms',
    }
    figures.push(
      within(query.name, query.value, 16),
      await typingFigure(page),
      ...(await scrollingFigures(page, size)),
    )
    if (size === crowded) figures.push(await crowdedFolderFigure(page))
    const memory = await app.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
    )
    figures.push({
      name: 'Memory after all of these',
      value: memory,
      unit: 'MB',
      baseline: { name: 'empty window', value: emptyMemory },
      goal: 2,
    })
    await quit()

    if (size !== crowded)
      figures.push({
        ...query,
        baseline: { name: 'FlexSearch', value: percentile(timeFlexSearch(size, queries), 0.95) },
        goal: 0.5,
      })
    report(`${size.toLocaleString('en-US')} ads`, figures)
  })
