// Bulk downloads through the real app, against curl and aria2c on the same links and the same shaped line.
// SWIPEKEEP_BENCH_SCALE=0.1 makes every list a tenth as long.
import { execFile } from 'node:child_process'
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { test as base, expect, type Running } from '../support/app'
import { goTo, libraryFiles, planAllResults, rowOf } from '../support/downloads'
import { rowsOnDisk } from '../support/organising'
import { report, type Figure } from './report'
import { startSandboxProcess } from './sandbox-process'

const scaled = (count: number) => Math.ceil(count * Number(process.env.SWIPEKEEP_BENCH_SCALE ?? 1))
const megabyte = 1_000_000

const test = base.extend<{
  open: (ads: number) => Promise<Running & Awaited<ReturnType<typeof startSandboxProcess>>>
}>({
  open: async ({ launch }, use) => {
    let close = () => true
    await use(async (ads) => {
      const sandbox = await startSandboxProcess({ brands: 100, ads })
      close = sandbox.close
      const running = await launch({ service: sandbox.service })
      await goTo(running.page, 'Explore')
      await running.page.evaluate(() => {
        const tasks = (window.longTasks = [])
        new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' })
      })
      return { ...running, ...sandbox }
    })
    close()
  },
})

/** Starts a download of Explore's results. The clock runs from the click, so it takes in the paging. */
async function startJob({ page }: Running, { top, only }: { top?: number; only?: string }) {
  const { dialog, start } = await planAllResults(page)
  if (only) await dialog.getByText(only, { exact: true }).click()
  if (top) await dialog.getByLabel('How many').fill(String(top))
  await dialog.getByLabel('Local folder').fill('Job')
  await expect(dialog.locator('[aria-busy="false"]')).toBeVisible()
  await start.hover()
  const startedAt = await start.evaluate((button: HTMLElement) => {
    button.click()
    location.hash = '/downloads'
    return performance.now()
  })
  const row = rowOf(page, 'Job')
  const finished = async () => {
    const endedAt = await row.evaluate(
      (element) =>
        new Promise<number>((resolve) => {
          const look = () => element.textContent.includes('Finished') && resolve(performance.now())
          new MutationObserver(look).observe(element, { subtree: true, characterData: true, childList: true })
          look()
        }),
    )
    await expect(row.getByText('Finished', { exact: true })).toBeVisible()
    return (endedAt - startedAt) / 1000
  }
  return { row, finished, startedAt }
}

const peers = {
  'curl --parallel': (links: string[]) => ({
    list: links.map((link, index) => `url = "${link}"\noutput = "${index}"\n`),
    command: ['curl', '--parallel', '--silent', '--fail', '--noproxy', '*', '--config', '../links'],
  }),
  aria2c: (links: string[]) => ({
    list: links.map((link, index) => `${link}\n  out=${index}\n`),
    command: ['aria2c', '--no-conf', '--quiet', '--no-proxy=127.0.0.1', '--input-file=../links'],
  }),
}

async function peer(name: keyof typeof peers, links: string[], home: string) {
  const { list, command } = peers[name](links)
  const cwd = join(home, 'peer')
  await mkdir(cwd)
  await writeFile(join(home, 'links'), list.join(''))
  const startedAt = performance.now()
  await promisify(execFile)(command[0]!, command.slice(1), { cwd })
  const value = (performance.now() - startedAt) / 1000
  expect(await readdir(cwd)).toHaveLength(links.length)
  await rm(cwd, { recursive: true })
  return { name, value }
}

/** Counted from the click that starts the job, until the window has had a second to settle after it. */
async function longestTask({ page }: Running, from: number): Promise<Figure> {
  await sleep(1000)
  return {
    name: 'Longest task in the window (0: none over 50 ms)',
    value: await page.evaluate(
      (from) =>
        Math.max(
          0,
          ...window.longTasks
            .filter((task) => task.startTime + task.duration > from)
            .map((task) => task.duration),
        ),
      from,
    ),
    unit: 'ms',
    baseline: { name: 'budget', value: 50 },
    goal: 1,
  }
}

function megabytesInUse({ app }: Running): Promise<number> {
  return app.evaluate(({ app }) =>
    app.getAppMetrics().reduce((all, { memory }) => all + memory.workingSetSize / 1024, 0),
  )
}

test('1,000 mixed creatives on a line limited per connection', async ({ open, home }) => {
  const app = await open(3000)
  await app.controls.shape(
    { latencyMs: 80, bytesPerSecond: 4 * megabyte, lineBytesPerSecond: 100 * megabyte },
    { picture: 0.3 * megabyte, video: 4 * megabyte },
  )
  const { finished, startedAt } = await startJob(app, { top: scaled(1000) })
  const time = { name: 'Time', value: await finished(), unit: 's' }
  const task = await longestTask(app, startedAt)
  const { links } = await app.controls.takeLinks()
  const { metered } = await app.controls.requests()
  await app.quit()
  report(`${scaled(1000)} ads in ${links.length} files; 80 ms, 4 MB/s a connection, 100 MB/s in all`, [
    { ...time, baseline: await peer('curl --parallel', links, home), goal: 1.1 },
    { ...time, baseline: await peer('aria2c', links, home), goal: 0.25 },
    {
      name: 'Requests',
      value: metered,
      unit: '',
      baseline: { name: 'ceil(N/100)', value: Math.ceil(scaled(1000) / 100) },
      goal: 1,
    },
    task,
  ])
})

test('5,000 small images at 150 ms', async ({ open, home }) => {
  const app = await open(scaled(14_000))
  await app.controls.shape({ latencyMs: 150 })
  const { finished, startedAt } = await startJob(app, { top: scaled(5000), only: 'Images' })
  const time = { name: 'Time', value: await finished(), unit: 's' }
  const task = await longestTask(app, startedAt)
  const { links } = await app.controls.takeLinks()
  await app.quit()
  report(`${links.length} small images at 150 ms`, [
    { ...time, baseline: await peer('curl --parallel', links, home), goal: 1.1 },
    task,
  ])
})

test('a slow line, with an ad kept meanwhile', async ({ open, home }) => {
  const app = await open(1000)
  const { page } = app
  await app.controls.shape(
    { latencyMs: 40, lineBytesPerSecond: 2 * megabyte },
    { picture: 0.15 * megabyte, video: 2 * megabyte },
  )
  // Playwright can lose an answer from main while that is busy with the first page.
  await expect(page.locator('[data-ad]').first()).toBeVisible()
  await sleep(500)
  const timeouts = await app.app.evaluateHandle(() => {
    const seen: string[] = []
    process.getBuiltinModule('diagnostics_channel').subscribe('undici:request:error', ({ error }) => {
      if (/stopped answering|timeout/i.test(error.message)) seen.push(error.message)
    })
    return seen
  })
  const { finished } = await startJob(app, { top: Math.max(40, scaled(70)) })
  await page.evaluate(() => (location.hash = '/explore?on=tiktok'))
  await page.locator('[data-ad^="tiktok:"]').first().click()
  const keptAt = performance.now()
  await page.keyboard.press('s')
  const state = async () => (await app.invoke('downloads.state')).jobs
  await expect.poll(async () => (await state()).kept?.done, { intervals: [50], timeout: 120_000 }).toBe(1)
  const kept = (performance.now() - keptAt) / 1000
  await goTo(page, 'Downloads')
  const value = await finished()
  const rest = (performance.now() - keptAt) / 1000
  expect(await timeouts.jsonValue()).toEqual([])
  const { links } = await app.controls.takeLinks()
  await app.quit()
  report(`${links.length} files on a 2 MB/s line, with no failure or timeout`, [
    { name: 'Time', value, unit: 's', baseline: await peer('curl --parallel', links, home), goal: 1.1 },
    {
      name: 'An ad kept meanwhile',
      value: kept,
      unit: 's',
      baseline: { name: 'rest of the job', value: rest },
      goal: 1,
    },
  ])
})

test('requests to list a search and to renew its links', async ({ open }) => {
  const app = await open(Math.max(400, scaled(1400)))
  await expect(app.page.locator('[data-ad]').first()).toBeVisible()
  await app.page.evaluate(() => (location.hash = '/explore?sort_by=eu_total_spend'))
  await expect.poll(async () => (await app.controls.requests()).metered).toBe(2)
  await expect(app.page.locator('[data-ad]').first()).toBeVisible()
  await app.controls.shape({ latencyMs: 20_000 })
  const { row, finished } = await startJob(app, {})
  await expect(row).toContainText(/of [\d,]+ ads/)
  await row.getByRole('button', { name: 'Pause' }).click()
  await expect(row).toContainText('Paused')
  const ads = Number(/of ([\d,]+) ads/.exec((await row.textContent())!)![1]!.replace(',', ''))
  const listed = (await app.controls.requests()).metered

  await app.controls.shape({})
  await app.controls.advance(4 * 86_400_000)
  await row.getByRole('button', { name: 'Resume' }).click()
  await finished()
  const { metered, refused } = await app.controls.requests()
  const baseline = { name: 'ceil(N/100)', value: Math.ceil(ads / 100) }
  report(`Requests for ${ads} ads, of which ${refused} were answered 429`, [
    { name: 'To plan and list', value: listed - 2, unit: '', baseline, goal: 1 },
    { name: 'To renew four days later', value: metered - listed, unit: '', baseline, goal: 1 },
  ])
})

test('memory from 1,000 to 10,000 files', async ({ open, home }) => {
  const app = await open(scaled(28_000))
  await app.controls.shape({ latencyMs: 150 })
  const { finished, startedAt } = await startJob(app, { top: scaled(10_000), only: 'Images' })
  const memoryAt = async (files: number) => {
    while ((Object.values((await app.invoke('downloads.state')).jobs)[0]?.done ?? 0) < files) await sleep(200)
    return megabytesInUse(app)
  }
  const early = await memoryAt(scaled(1000))
  const late = await memoryAt(scaled(10_000))
  await finished()
  report(`Memory of all processes, up to ${(await libraryFiles(home, 'media')).length} files`, [
    {
      name: 'At the last file',
      value: late,
      unit: 'MB',
      baseline: { name: 'a tenth of the way', value: early },
      goal: 1.2,
    },
    await longestTask(app, startedAt),
  ])
})

test('a search of 25,000 results, whole', async ({ open, home }) => {
  const app = await open(scaled(35_800))
  const listed = await app.controls.adsOn('meta')
  const { finished, startedAt } = await startJob(app, {})
  const seconds = await finished()
  const task = await longestTask(app, startedAt)
  const { metered, refused } = await app.controls.requests()
  const { links } = await app.controls.takeLinks()
  await app.quit()

  const pictures = (await rowsOnDisk(home, 'files')).filter(({ role }) => role === 'picture')
  expect((await rowsOnDisk(home, 'kept')).map(({ key }) => key).toSorted()).toEqual(listed.toSorted())
  expect(pictures).toHaveLength(listed.length)
  report(
    `${listed.length} ads in ${links.length} files on an unlimited line; ${refused} requests answered 429`,
    [
      { name: 'Time', value: seconds, unit: 's', baseline: await peer('curl --parallel', links, home) },
      {
        name: 'Requests',
        value: metered,
        unit: '',
        baseline: { name: 'ceil(N/100)', value: Math.ceil(listed.length / 100) },
      },
      task,
    ],
  )
})
