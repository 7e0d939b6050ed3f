// All the pictures are generated.
import { appendFile, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Change } from '@contract/journal'
import { fileKey } from '@contract/tables/library'
import { distance, readPrint, sameCreative } from '@renderer/engine/study/print'
import { expect, test, type Running } from '../support/app'
import { alterations, drawCreatives, scoreStacks } from '../support/creatives'
import { rowsOnDisk } from '../support/organising'
import { writeCorpusLibrary } from './corpus-library'
import { picturesShown } from './library/in-page'
import { percentile, report } from './report'
import { analysed, importFolder, patiently, scaled, share, switchAnalysis } from './studying'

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

  const running = await launch()
  let { page } = running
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
  await running.quit()
  ;({ page } = await launch())
  await page.evaluate(picturesShown)
  await page.waitForTimeout(3000)
  const afterStart = await find(asked[0]!.ad)
  const baseline = { name: 'budget', value: 50 }
  report(`Find similar among the ${made} prints of ${count} ads`, [
    { name: 'Median', value: percentile(times.slice(1), 0.5), unit: 'ms', baseline, goal: 1 },
    { name: '95th percentile', value: percentile(times.slice(1), 0.95), unit: 'ms', baseline },
    { name: 'First after a start', value: afterStart, unit: 'ms', baseline },
    { name: 'First on this computer, which packs the prints', value: times[0]!, unit: 'ms', baseline },
  ])
})
