// BENCH_SIZES=1000,10000 picks the libraries.
import type { Page } from '@playwright/test'
import { expect, test, type Running } from '../support/app'
import { corpusQueries } from './corpus'
import { timeFlexSearch } from './library/flexsearch'
import { picturesShown, scrollFast, timeNextKey, timeQueries, watchLongTasks } from './library/in-page'
import {
  chosen,
  crowdedFolder,
  crowdedSize,
  expectCount,
  goalSize,
  homeOf,
  prepare,
} from './library/libraries'
import { startApp, startEmpty, type Start } from './library/start'
import { timeTagging } from './library/tagging'
import { percentile, report, type Figure } from './report'

const smallest = 1000
const sizes = process.env.BENCH_SIZES?.split(',').map(Number) ?? [smallest, 10_000, goalSize, crowdedSize]
const queries = corpusQueries(500)
/** Long enough for the work that starts by itself to be over. */
const rest = 8000

const named = (size: number) => `${size.toLocaleString('en-US')} ads`
const median = (values: number[]) => percentile(values, 0.5)
const within = (name: string, value: number, budget: number): Figure => ({
  name,
  value,
  unit: 'ms',
  baseline: { name: 'budget', value: budget },
  goal: 1,
})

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
    if (times.length >= 60) break
  }
  await page.getByRole('searchbox').fill('')
  await page.getByRole('searchbox').blur()
  return within('Keystroke to painted results, p95', percentile(times, 0.95), 50)
}

async function scrollingFigures(page: Page, size: number): Promise<Figure[]> {
  await expectCount(page, size)
  const longTasks = await page.evaluateHandle(watchLongTasks)
  const waits: number[] = []
  for (let run = 0; run < 3; run++)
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
  await page.evaluate((folder) => (location.hash = `/folders/${folder}`), crowdedFolder)
  await page.waitForFunction(() => document.querySelector('h1 + span')?.textContent === '70,000 ads')
  return within('Open a folder of 70,000', (await page.evaluate(picturesShown)) - began, 200)
}

async function taggingFigures(running: Running): Promise<Figure[]> {
  const longTasks = await running.page.evaluateHandle(watchLongTasks)
  const { shown, onDisk } = await timeTagging(running)
  const longest = Math.max(0, ...(await longTasks.jsonValue()))
  return [
    within('Tagging and undoing: longest task (0 if none is over 50 ms)', longest, 50),
    within(`Tagging ${named(chosen.count)}: painted, median`, median(shown), 100),
    within(`Tagging ${named(chosen.count)}: in the journal, median`, median(onDisk), 1000),
  ]
}

async function memoryFigure(name: string, { app }: Running, empty: Start): Promise<Figure> {
  const value = await app.evaluate(({ app }) =>
    app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize / 1024, 0),
  )
  return { name, value, unit: 'MB', baseline: { name: 'empty window', value: empty.memory }, goal: 2 }
}

test.beforeEach(async ({ launch }) => {
  for (const size of [smallest, ...sizes]) await prepare(size, launch)
})

test('starting', async () => {
  const empty: Start[] = []
  const starts = new Map([smallest, ...sizes].map((size) => [size, [] as Start[]]))
  // They take turns, so that a busy moment falls on all of them.
  for (let round = 0; round < 5; round++) {
    empty.push(await startEmpty(homeOf('empty')))
    for (const [size, runs] of starts) runs.push(await startApp(homeOf(size)))
  }
  const typical = (runs: Start[], what: keyof Start) => median(runs.map((run) => run[what]))
  const figures = [...starts].flatMap(([size, runs]): Figure[] => {
    const compare = (name: string, what: keyof Start, baseline: string, others: Start[], goal?: number) => ({
      name: `${named(size)}: ${name}`,
      value: typical(runs, what),
      unit: 'ms',
      baseline: { name: baseline, value: typical(others, what) },
      goal,
    })
    return [
      compare('first pictures', 'time', 'empty window', empty, 2),
      ...(size === smallest
        ? []
        : [compare('first pictures', 'time', named(smallest), starts.get(smallest)!, 1.25)]),
      compare('CPU time by then', 'cpu', 'empty window', empty),
    ]
  })
  report('From starting the process, median of 5', figures)
})

for (const size of sizes)
  test(`using a library of ${size} ads`, async ({ launch }) => {
    const empty = await startEmpty(homeOf('empty'), 1000)
    const running = await launch({ home: homeOf(size) })
    const { page } = running
    await page.evaluate(picturesShown)
    await page.waitForTimeout(rest)
    const figures = [await memoryFigure('Memory at rest', running, empty)]

    const times = await page.evaluate(timeQueries, queries)
    const query = within('Text, filter and sort, p95', percentile(times, 0.95), 16)
    figures.push(query, await typingFigure(page), ...(await scrollingFigures(page, size)))
    await page.waitForTimeout(rest / 2)
    figures.push(await memoryFigure('Memory in a pause after searching and scrolling', running, empty))
    if (size === crowdedSize) figures.push(await crowdedFolderFigure(page))
    else if (size >= chosen.count) figures.push(...(await taggingFigures(running)))
    await running.quit()

    // BENCH_FLEXSEARCH=0 spares building its index, which is the slowest part.
    if (size !== crowdedSize && process.env.BENCH_FLEXSEARCH !== '0') {
      const value = percentile(timeFlexSearch(size, queries), 0.95)
      figures.splice(2, 0, { ...query, baseline: { name: 'FlexSearch', value }, goal: 0.5 })
    }
    report(named(size), figures)
  })
