// SWIPEKEEP_BENCH_SCALE=0.1 runs a tenth of each size. It needs `cp` and `zip`, and room for twice the export.
import { execFile } from 'node:child_process'
import { hash, randomBytes } from 'node:crypto'
import { appendFile, mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { fileKey } from '@contract/tables/library'
import { expect, test, type Running } from '../support/app'
import { corpusAds } from './corpus'
import { writeCorpusLibrary } from './corpus-library'
import { percentile, report } from './report'

const scale = Number(process.env.SWIPEKEEP_BENCH_SCALE ?? 1)
const run = promisify(execFile)

/** Gives each ad a file of its own in `media/Bench`: a picture of 250 KB, or a video that takes its share of the rest. */
async function writeFiles(library: string, count: number, bytes: number) {
  await mkdir(join(library, 'media', 'Bench'))
  const ads = corpusAds(0, count).map(({ ad }) => ad)
  const videos = ads.filter(({ format }) => format === 'video').length
  const videoBytes = Math.ceil((bytes - (count - videos) * 250_000) / videos)
  const files = []
  for (const ad of ads) {
    const [role, type, size] =
      ad.format === 'video'
        ? (['video', 'video/mp4', videoBytes] as const)
        : (['picture', 'image/png', 250_000] as const)
    const [content, path] = [randomBytes(size), `media/Bench/${ad.id}.${type.split('/')[1]}`]
    await writeFile(join(library, path), content)
    files.push({
      key: fileKey(ad.key, role),
      ad: ad.key,
      role,
      type,
      size,
      path,
      hash: hash('sha256', content),
    })
  }
  const journal = join(library, 'journal.jsonl')
  const seq = (await readFile(journal, 'utf8')).trim().split('\n').length
  await appendFile(journal, `${JSON.stringify({ seq, at: Date.now(), put: { files } })}\n`)
}

async function selectAll({ page }: Running, count: number) {
  await expect(page.getByRole('link', { name: `Library ${count.toLocaleString('en')}` })).toBeVisible({
    timeout: 900_000,
  })
  await expect(async () => {
    await page.locator('[data-ad]').first().click()
    await page.keyboard.press('ControlOrMeta+a')
    await expect(page.getByText(`${count.toLocaleString('en')} selected`)).toBeVisible({ timeout: 2000 })
  }).toPass()
}

/** From the click to the result, by the page's clock, with the longest task that the page had meanwhile. */
async function timeExport({ page }: Running, to: 'Folder' | 'ZIP', beforeClick?: () => Promise<void>) {
  await page.keyboard.press('e')
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('group', { name: 'Export as' }).getByRole('button', { name: to }).click()
  await beforeClick?.()
  const timing = await dialog
    .getByRole('button', { name: 'Export…' })
    .evaluate(async (button: HTMLElement) => {
      const layer = button.closest('[role=dialog]')!
      let longestTask = 0
      const tasks = new PerformanceObserver(
        (list) => (longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration))),
      )
      tasks.observe({ type: 'longtask' })
      const start = performance.now()
      button.click()
      await new Promise<void>((resolve) =>
        new MutationObserver(() => layer.querySelector('.done, [role=alert]') && resolve()).observe(layer, {
          childList: true,
          subtree: true,
        }),
      )
      tasks.disconnect()
      return { ms: performance.now() - start, longestTask }
    })
  await expect(dialog).toContainText('Exported')
  await expect(dialog).not.toContainText('no file yet')
  await dialog.getByRole('button', { name: 'Done' }).click()
  return timing
}

test('2 GB to a folder and to a ZIP', async ({ launch, home }) => {
  const [count, bytes] = [Math.round(1000 * scale), 2e9 * scale]
  const [library, out] = [join(home, 'library'), join(home, 'out')]
  await writeCorpusLibrary(home, count)
  await writeFiles(library, count, bytes)
  const running = await launch()
  await selectAll(running, count)
  await run('sync', ['-f', home])

  // A virtual machine gives memory back two seconds after some is freed, and a copy that has to fetch it again takes
  // three times as long. So each way lets that pass, and then starts straight after the last copy is deleted.
  async function emptyTarget() {
    await sleep(3000)
    await rm(out, { recursive: true, force: true })
    await mkdir(out)
  }
  async function timeCommand(command: string, ...args: string[]) {
    await emptyTarget()
    const start = performance.now()
    await run(command, args, { cwd: join(library, 'media') })
    return performance.now() - start
  }
  async function beforeClick() {
    await expect(running.page.getByRole('dialog')).toContainText('B of media')
    await emptyTarget()
  }
  async function medians(rounds: number, ...ways: (() => Promise<number>)[]) {
    const times = ways.map((): number[] => [])
    for (let round = 0; round < rounds; round++)
      for (const [at, time] of ways.entries()) times[at]!.push(await time())
    return times.map((each) => percentile(each, 0.5))
  }

  const [cp, folder] = await medians(
    9,
    () => timeCommand('cp', '-r', 'Bench', out),
    async () => {
      await running.choose(out)
      const { ms } = await timeExport(running, 'Folder', beforeClick)
      expect((await readdir(join(out, 'Swipekeep export'))).length).toBeGreaterThan(count)
      return ms
    },
  )
  const [zip, archive] = await medians(
    3,
    () => timeCommand('zip', '-0', '-q', '-r', join(out, 'peer.zip'), 'Bench'),
    async () => {
      await running.choose(join(out, 'ours.zip'))
      const { ms } = await timeExport(running, 'ZIP', beforeClick)
      expect((await stat(join(out, 'ours.zip'))).size).toBeGreaterThan(bytes)
      return ms
    },
  )
  report(`Export of ${count} ads, ${bytes / 1e9} GB, with CSV, JSON and SRT; medians`, [
    {
      name: 'To a folder',
      value: folder,
      unit: 'ms',
      baseline: { name: 'cp -r', value: cp },
      goal: 1.25,
    },
    {
      name: 'To a ZIP',
      value: archive,
      unit: 'ms',
      baseline: { name: 'zip -0', value: zip },
      goal: 1.25,
    },
  ])
})

test('the lists of 20,000 ads', async ({ launch, home }) => {
  const count = Math.round(20_000 * scale)
  await writeCorpusLibrary(home, count)
  const running = await launch()
  await selectAll(running, count)
  await running.page.evaluate(() =>
    localStorage.setItem(
      'export',
      JSON.stringify({ to: 'zip', template: '{brand} {id}', include: ['transcripts', 'csv', 'json'] }),
    ),
  )
  await running.choose(join(home, 'lists.zip'))
  const { ms, longestTask } = await timeExport(running, 'ZIP')
  report(`Export of ${count} ads’ CSV, JSON and SRT to a ZIP`, [
    { name: 'Whole export', value: ms, unit: 'ms', baseline: { name: '1 ms an ad', value: count } },
    {
      name: 'Longest task in the page (0: none reached 50 ms)',
      value: longestTask,
      unit: 'ms',
      baseline: { name: 'budget', value: 50 },
      goal: 1,
    },
  ])
})
