// npm run bench -- study
// SWIPEKEEP_BENCH_SCALE=0.1 makes every set a tenth of its size. All the pictures are generated.
import { appendFile, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Change } from '@contract/journal'
import { distance, readPrint, sameCreative } from '@renderer/engine/study/print'
import { expect, test, type Running } from '../support/app'
import { alterations, drawCreatives, journalRows, scoreStacks, type Drawn } from '../support/creatives'
import { writeCorpusLibrary } from './corpus-library'
import { percentile, report } from './report'

const scale = Number(process.env.SWIPEKEEP_BENCH_SCALE ?? 1)
const scaled = (count: number) => Math.round(count * scale)
const share = (value: number) => `${(value * 100).toFixed(1)}%`
const patiently = { timeout: 1_500_000, intervals: [2000] }

async function importDrawn(running: Running, screenText: boolean, set: Parameters<typeof drawCreatives>[2]) {
  await running.invoke('session.skip')
  const preferences = [{ key: 'analysis', value: { fingerprints: true, screenText } }]
  await running.invoke('journal.append', { put: { preferences } })
  const folder = join(running.home, 'drawn')
  const drawn = await drawCreatives(running.page, folder, set)
  await running.choose(folder)
  await running.invoke('library.import', {
    paths: await running.invoke('session.pickFiles', { folders: true }),
  })
  return drawn
}

async function analysed({ home }: Running, table: 'fingerprints' | 'screenTexts', drawn: Drawn[]) {
  await expect.poll(async () => (await journalRows(home, table)).length, patiently).toBe(drawn.length)
}

test('the tuning set, on which the threshold was picked', async ({ launch, home }) => {
  const running = await launch()
  const drawn = await importDrawn(running, false, { seed: 1, count: scaled(1000), copyEvery: 3 })
  await analysed(running, 'fingerprints', drawn)
  const prints = new Map((await journalRows(home, 'fingerprints')).map((row) => [row.ad, row.prints[0]!]))
  if (process.env.DUMP)
    (await import('node:fs')).writeFileSync(
      process.env.DUMP,
      JSON.stringify(drawn.map((d) => ({ ...d, print: prints.get(d.ad) }))),
    )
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
  const drawn = await importDrawn(running, false, { seed: 2, count, copyEvery: 3 })
  await analysed(running, 'fingerprints', drawn)
  const { recall, recallOf, precision } = scoreStacks(drawn, await journalRows(home, 'stacks'))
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

test('fingerprints and on-screen text of 1,000 stills', async ({ launch }) => {
  const running = await launch()
  const drawn = await importDrawn(running, true, { seed: 3, count: scaled(1000), width: 1080 })
  const began = performance.now()
  await analysed(running, 'screenTexts', drawn)
  const value = (performance.now() - began) / 1000
  const baseline = { name: '10 minutes for 1,000', value: 600 * scale }
  report('Background analysis', [
    { name: `${drawn.length} stills, 1080 px wide`, value, unit: 's', baseline, goal: 1 },
  ])
})

test('"Find similar" among 100,000', async ({ launch, home }) => {
  const first = await launch({ home: join(home, 'first') })
  const drawn = await importDrawn(first, false, { seed: 4, count: 200 })
  await analysed(first, 'fingerprints', drawn)
  const real = (await journalRows(first.home, 'fingerprints')).map((row) => readPrint(row.prints[0]!))
  await first.quit()

  // Each file gets prints of its own: the top of one drawn creative over the bottom of another.
  const printFor = (n: number) => {
    const [a, b] = [real[n % 200]!, real[Math.floor(n / 200) % 200]!]
    const mixed = a.map(
      (_, at) => (at < 24 || (at >= 48 && at < 176) ? a : b)[at]! + Math.floor(n / 40_000) * 5,
    )
    return Buffer.from(mixed).toString('base64')
  }
  const count = scaled(100_000)
  await writeCorpusLibrary(home, count)
  const files = (await journalRows(home, 'files')).filter(({ role }) => role !== 'transcript')
  let made = 0
  const fingerprints = files.map(({ key, ad, role }, n) => ({
    key,
    ad,
    hash: n.toString(16).padStart(64, '0'),
    prints: Array.from({ length: role === 'video' ? 3 : 1 }, () => printFor(made++)),
  }))
  const journal = join(home, 'library', 'journal.jsonl')
  let { seq } = JSON.parse((await readFile(journal, 'utf8')).trimEnd().split('\n').at(-1)!)
  for (let from = 0; from < fingerprints.length; from += 2000) {
    const change: Change = { put: { fingerprints: fingerprints.slice(from, from + 2000) } }
    await appendFile(journal, `${JSON.stringify({ seq: ++seq, at: Date.now(), ...change })}\n`)
  }

  const { page } = await launch()
  const asked = fingerprints.filter(({ key }) => key.endsWith(' picture')).slice(-41)
  await expect(page.getByRole('link', { name: /^Library/ })).toContainText(
    count.toLocaleString('en-US'),
    patiently,
  )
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
    await page.waitForTimeout(500)
  }
  const baseline = { name: 'budget', value: 50 }
  report(`Find similar among ${count} ads with ${made} prints`, [
    { name: 'Median', value: percentile(times.slice(1), 0.5), unit: 'ms', baseline, goal: 1 },
    { name: '95th percentile', value: percentile(times.slice(1), 0.95), unit: 'ms', baseline },
    { name: 'First after start, which reads the prints', value: times[0]!, unit: 'ms', baseline },
  ])
})
