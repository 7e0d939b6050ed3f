import { open, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, type Running } from '../../support/app'
import { expectDexieCaughtUp } from '../../support/dexie'
import { chosen, expectCount } from './libraries'

const rounds = 3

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

/** Milliseconds from Enter in the tag dialog, for each round. Every round is undone. */
export async function timeTagging({ page, home }: Running): Promise<Record<'shown' | 'onDisk', number[]>> {
  const journal = join(home, 'library', 'journal.jsonl')
  const tags = page.getByRole('navigation', { name: 'Sidebar' }).getByRole('region', { name: 'Tags' })
  await page.evaluate((tag) => (location.hash = `/tags/${tag}`), chosen.tag)
  await expectCount(page, chosen.count)
  await page.locator('[data-ad]').first().click()
  await page.keyboard.press('ControlOrMeta+A')
  await expect(page.getByRole('toolbar', { name: 'Selected ads' })).toContainText('10,000')

  const shown: number[] = []
  const onDisk: number[] = []
  for (let round = 0; round < rounds; round++) {
    const tag = `Round ${round}`
    await page.keyboard.press('t')
    await page.getByRole('combobox', { name: 'Tag' }).fill(tag)
    await expect(page.getByRole('option', { name: chosen.tag })).toBeHidden()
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

    await page.keyboard.press('ControlOrMeta+Z')
    await expect(page.getByText('Undone: Tag 10,000 ads').last()).toBeVisible()
    await expect(tags.getByRole('link', { name: tag })).toBeHidden()
    // So that each round starts on a quiet app.
    await expectDexieCaughtUp(page, journal)
  }

  return { shown, onDisk }
}
