import { once } from 'node:events'
import { writeCorpusLibrary } from '../bench/corpus-library'
import { expect, test } from '../support/app'
import { blockTable } from '../support/dexie'
import { exploring } from '../support/explore'
import { rowsOnDisk } from '../support/organising'
import { startTestSandbox, type Sandbox } from '../support/sandbox'

let sandbox: Sandbox
test.afterEach(() => sandbox.close())

test('while Dexie is slow, no edit is lost and no withdrawn request is paid for', async ({
  home,
  launch,
}) => {
  sandbox = await startTestSandbox({ brands: 6, ads: 200 })
  await writeCorpusLibrary(home, 20, (ad) => delete ad.rating)
  const { app, page, invoke } = await launch({ service: sandbox })
  const stars = (count: number) => page.getByRole('button', { name: `${count} stars`, exact: true })
  const go = (to: string) => page.evaluate((to) => (location.hash = to), to)
  await expect(page.locator('[data-ad] .headline').first()).toBeVisible()

  await test.step('a search that is replaced while the cache is read is never sent', async () => {
    const release = await blockTable(page, 'lists')
    for (const words of ['first', 'second']) {
      await go(`/explore?q=${words}`)
      await expect(page.getByRole('textbox', { name: 'Search ads' })).toHaveValue(words)
    }
    await release()
    await expect.poll(() => exploring(page, sandbox).asked('meta.search')).toMatchObject([{ q: 'second' }])
    await go('/library')
    await expect(page.getByRole('searchbox')).toBeVisible()
  })

  await test.step('during a rebuild an edit is refused at once, and afterwards it is saved', async () => {
    await page.locator('[data-ad]').first().click()
    // Three pages of journal arrive together, and the second cannot be applied yet.
    const preferences = [{ key: 'padding', value: 'x'.repeat(2 ** 21) }]
    const finish = await blockTable(page, 'boards')
    const begin = await blockTable(page, 'position')
    await invoke('journal.append', { put: { preferences } })
    await invoke('journal.append', { put: { preferences }, del: { boards: ['none'] } })
    await invoke('journal.append', { del: { preferences: ['padding'] } })
    await begin()
    const notice = page.getByRole('progressbar', { name: 'Reading your library folder' })
    await expect(notice).toBeVisible()

    await page.keyboard.press('5')
    await expect(page.getByText('That was not saved')).toBeVisible()
    await expect(page.getByText('Gave 1 ad 5 stars')).toBeHidden()
    await expect(stars(5)).toHaveAttribute('aria-pressed', 'false')
    await finish()
    await expect(notice).toBeHidden()
    expect(await rowsOnDisk(home, 'ratings')).toEqual([])
    await page.keyboard.press('2')
    await expect.poll(() => rowsOnDisk(home, 'ratings')).toMatchObject([{ stars: 2 }])
  })

  await test.step('Quit waits for an edit that is shown but not yet written', async () => {
    const release = await blockTable(page, 'position')
    await page.keyboard.press('4')
    await expect(stars(4)).toHaveAttribute('aria-pressed', 'true')
    const exited = once(app.process(), 'exit')
    await app.evaluate(({ app }) => app.quit())
    expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isVisible())).toBe(
      false,
    )
    expect(await rowsOnDisk(home, 'ratings')).toMatchObject([{ stars: 2 }])
    await release()
    await exited
    expect(await rowsOnDisk(home, 'ratings')).toMatchObject([{ stars: 4 }])
  })
})

test('what was typed into a brief just before Quit is saved', async ({ home, launch }) => {
  sandbox = await startTestSandbox({ brands: 6, ads: 200 })
  const { page, quit } = await launch({ service: sandbox })
  await page.getByRole('link', { name: 'Briefs' }).click()
  await page.getByRole('button', { name: 'Start a brief' }).click()
  await page.getByRole('dialog').getByRole('textbox').fill('Cuts')
  await page.keyboard.press('Enter')
  await page.getByRole('textbox', { name: 'Notes' }).pressSequentially('Last words')
  await quit()
  expect(await rowsOnDisk(home, 'briefs')).toMatchObject([{ notes: 'Last words' }])
})
