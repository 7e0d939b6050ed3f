import { open, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { writeCorpusLibrary } from './corpus-library'
import { percentile, report } from './report'

const tagged = 10_000
const rounds = 5
const librarySize = Number(process.env.BENCH_ADS ?? 100_000)
const slowly = { timeout: 900_000 }

/** When the journal came to hold a whole line with `text` past `from`. The flush that follows is not counted. */
async function writtenAt(journal: string, from: number, text: string) {
  await using file = await open(journal)
  for (;;) {
    const at = Date.now()
    const { size } = await file.stat()
    const { buffer } = await file.read(Buffer.alloc(size - from), { position: from })
    if (buffer.includes(text) && buffer.at(-1) === 0x0a) return at
    await new Promise((resolve) => setTimeout(resolve, 10))
  }
}

test('tagging 10,000 ads', async ({ launch, home }) => {
  await writeCorpusLibrary(home, librarySize, (ad, n) => {
    if (n < tagged) ad.tags = [...ad.tags, 'Chosen']
  })
  const journal = join(home, 'library', 'journal.jsonl')
  const { page } = await launch()
  const tags = page.getByRole('region', { name: 'Tags' })
  await expect(tags.getByRole('link', { name: 'Chosen' })).toContainText('10,000', slowly)
  await tags.getByRole('link', { name: 'Chosen' }).click()
  // A first edit waits until the databases have been filled from the journal.
  await page.locator('[data-ad]').first().click()
  await page.keyboard.press('5')
  await writtenAt(journal, (await stat(journal)).size - 200, '"stars":5}]')
  await page.keyboard.press('Control+a')
  await expect(page.getByRole('toolbar', { name: 'Selected ads' })).toContainText('10,000')

  const shown: number[] = []
  const onDisk: number[] = []
  for (let round = 0; round < rounds; round++) {
    const tag = `Round ${round}`
    await page.keyboard.press('t')
    await page.getByRole('combobox', { name: 'Tag' }).fill(tag)
    await expect(page.getByRole('option', { name: 'Chosen' })).toBeHidden()
    const painting = await page.evaluateHandle((tag) => {
      const { promise, resolve } = Promise.withResolvers<{ pressedAt: number; paintedAt: number }>()
      const watch = ({ timeStamp }: KeyboardEvent) => {
        const look = () =>
          document.querySelector('nav')!.textContent.includes(tag)
            ? setTimeout(() =>
                resolve({ pressedAt: performance.timeOrigin + timeStamp, paintedAt: Date.now() }),
              )
            : requestAnimationFrame(look)
        requestAnimationFrame(look)
      }
      addEventListener('keydown', watch, { once: true, capture: true })
      return { promise }
    }, tag)
    const writing = writtenAt(journal, (await stat(journal)).size, tag)
    await page.keyboard.press('Enter')
    const { pressedAt, paintedAt } = await painting.evaluate(({ promise }) => promise)
    shown.push(paintedAt - pressedAt)
    onDisk.push((await writing) - pressedAt)

    // Undoing waits for all that the edit set off, so each round starts on a quiet app.
    await page.keyboard.press('Control+z')
    await expect(page.getByText('Undone: Tag 10,000 ads')).toBeVisible(slowly)
    await expect(tags.getByRole('link', { name: tag })).toBeHidden()
  }

  const figure = (name: string, times: number[], budget: number) => ({
    name: `${name}, median of ${rounds}`,
    value: percentile(times, 0.5),
    unit: 'ms',
    baseline: { name: 'budget', value: budget },
    goal: 1,
  })
  report(`Tagging 10,000 of ${librarySize.toLocaleString('en')} ads`, [
    figure('Enter to painted', shown, 100),
    figure('Enter to written in the journal', onDisk, 1000),
  ])
})
