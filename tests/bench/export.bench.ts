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
import { report } from './report'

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

interface Trial {
  to: 'Folder' | 'ZIP'
  path: string
  beforeClick?: () => Promise<void>
  /** The system's dialog stays open for as long as this takes. */
  whileChoosing?: () => Promise<void>
}

/** From the answer to the system's dialog, and from the click, to the result. Also the page's longest task. */
async function timeExport({ app, page }: Running, { to, path, beforeClick, whileChoosing }: Trial) {
  const picker = await app.evaluateHandle(({ dialog }, path) => {
    const picker = { ...Promise.withResolvers<void>(), answeredAt: NaN }
    dialog.showOpenDialog = dialog.showSaveDialog = async () => {
      await picker.promise
      picker.answeredAt = Date.now()
      return { canceled: false, filePaths: [path], filePath: path }
    }
    return picker
  }, path)
  const answer = () => picker.evaluate(({ resolve }) => resolve())
  if (!whileChoosing) await answer()
  await page.keyboard.press('e')
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('group', { name: 'Export as' }).getByRole('button', { name: to }).click()
  await beforeClick?.()
  const timing = dialog.getByRole('button', { name: 'Export…' }).evaluate(async (button: HTMLElement) => {
    const layer = button.closest('[role=dialog]')!
    let longestTask = 0
    const tasks = new PerformanceObserver(
      (list) => (longestTask = Math.max(longestTask, ...list.getEntries().map(({ duration }) => duration))),
    )
    tasks.observe({ type: 'longtask' })
    const clickedAt = Date.now()
    button.click()
    await new Promise<void>((resolve) =>
      new MutationObserver(() => layer.querySelector('.done, [role=alert]') && resolve()).observe(layer, {
        childList: true,
        subtree: true,
      }),
    )
    tasks.disconnect()
    return { clickedAt, endedAt: Date.now(), longestTask }
  })
  await whileChoosing?.().then(answer)
  const { clickedAt, endedAt, longestTask } = await timing
  await expect(dialog).toContainText('Exported')
  await expect(dialog).not.toContainText('no file yet')
  await dialog.getByRole('button', { name: 'Done' }).click()
  return {
    sinceChoice: endedAt - (await picker.evaluate(({ answeredAt }) => answeredAt)),
    sinceClick: endedAt - clickedAt,
    longestTask,
  }
}

test('2 GB to a folder and to a ZIP', async ({ launch, home }) => {
  const [count, bytes] = [Math.round(1000 * scale), 2e9 * scale]
  const [library, out] = [join(home, 'library'), join(home, 'out')]
  await writeCorpusLibrary(home, count)
  await writeFiles(library, count, bytes)
  const running = await launch()
  await selectAll(running, count)
  await run('sync', ['-f', home])

  // A virtual machine gives freed memory back within seconds, and a copy that has to fetch it again takes three times
  // as long. So each way starts straight after this, and their fastest rounds are compared.
  async function emptyTarget() {
    await rm(out, { recursive: true, force: true })
    await mkdir(out)
  }
  async function timeCommand(command: string, ...args: string[]) {
    await emptyTarget()
    const start = performance.now()
    await run(command, args, { cwd: join(library, 'media') })
    return performance.now() - start
  }
  const sized = () => expect(running.page.getByRole('dialog')).toContainText('B of media')
  const beforeClick = () => sized().then(emptyTarget)
  const whileChoosing = () => sleep(500).then(emptyTarget)
  async function toFolder(waits: Partial<Trial>) {
    const timing = await timeExport(running, { to: 'Folder', path: out, ...waits })
    expect((await readdir(join(out, 'Swipekeep export'))).length).toBeGreaterThan(count)
    return timing
  }
  async function toZip() {
    const timing = await timeExport(running, { to: 'ZIP', path: join(out, 'ours.zip'), beforeClick })
    expect((await stat(join(out, 'ours.zip'))).size).toBeGreaterThan(bytes)
    return timing
  }
  async function fastest(rounds: number, ...ways: (() => Promise<number>)[]) {
    const times = ways.map((): number[] => [])
    for (let round = 0; round < rounds; round++)
      for (const [at, time] of ways.entries()) times[at]!.push(Math.round(await time()))
    console.log(times.map((each) => each.toSorted((a, b) => a - b).join(' ')).join('\n'))
    return times.map((each) => Math.min(...each))
  }

  const [cp, folder, hurried] = await fastest(
    9,
    () => timeCommand('cp', '-r', 'Bench', out),
    async () => (await toFolder({ beforeClick: sized, whileChoosing })).sinceChoice,
    async () => (await toFolder({ beforeClick })).sinceClick,
  )
  const [zip, archive] = await fastest(
    3,
    () => timeCommand('zip', '-0', '-q', '-r', join(out, 'peer.zip'), 'Bench'),
    async () => (await toZip()).sinceClick,
  )
  const [unit, baseline] = ['ms', { name: 'cp -r', value: cp }]
  report(`Export of ${count} ads, ${bytes / 1e9} GB, with CSV, JSON and SRT; fastest rounds`, [
    { name: 'To a folder, from choosing it', value: folder, unit, baseline, goal: 1.25 },
    { name: 'The same from the click, if choosing took no time', value: hurried, unit, baseline },
    {
      name: 'To a ZIP, from the click',
      value: archive,
      unit,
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
  const { sinceClick, longestTask } = await timeExport(running, { to: 'ZIP', path: join(home, 'lists.zip') })
  report(`Export of ${count} ads’ CSV, JSON and SRT to a ZIP`, [
    { name: 'Whole export', value: sinceClick, unit: 'ms', baseline: { name: '1 ms an ad', value: count } },
    {
      name: 'Longest task in the page (0: none reached 50 ms)',
      value: longestTask,
      unit: 'ms',
      baseline: { name: 'budget', value: 50 },
      goal: 1,
    },
  ])
})
