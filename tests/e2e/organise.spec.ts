import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { expectAccessible } from '../support/accessibility'
import { expect, test } from '../support/app'
import { rowsOnDisk } from '../support/organising'
import { meteredCount, startTestSandbox, type Sandbox } from '../support/sandbox'

let sandbox: Sandbox
test.afterEach(() => sandbox.close())

test('a feed is triaged by keyboard, tidied, refreshed and emptied', async ({ launch, home }) => {
  sandbox = await startTestSandbox({ brands: 6, ads: 200 })
  const { page, invoke } = await launch({ service: sandbox })
  const { keyboard } = page
  const cards = page.locator('[data-ad]')
  const sidebar = page.getByRole('navigation', { name: 'Sidebar' })
  const inspector = page.getByRole('complementary', { name: 'Inspector' })
  const tagField = page.getByRole('combobox', { name: 'Tag' })
  const tagLinks = sidebar.getByRole('region', { name: 'Tags' }).getByRole('link')
  const choose = (name) => page.getByRole('menuitem', { name }).click()
  const onDisk = (table, field) => expect.poll(async () => (await rowsOnDisk(home, table)).map(field).sort())
  async function tag(text) {
    await keyboard.press('t')
    await tagField.fill(text)
    await keyboard.press('Enter')
    await expect(tagField).toBeHidden()
  }

  await sidebar.getByRole('link', { name: 'Explore' }).click()
  await cards.first().click()
  await expect(inspector.getByRole('button', { name: 'Add tag' })).toBeVisible()
  const first = (await cards.first().getAttribute('data-ad'))!

  await test.step('tagging keeps the ad, and undoing that only trashes it', async () => {
    await tag('Strong hook, #UGC / 9:16 %')
    await expect(tagLinks).toHaveText([/Strong hook\s*1/, /UGC \/ 9:16 %\s*1/])
    await onDisk('kept', ({ key }) => key).toEqual([first])
    await keyboard.press('Control+z')
    await expect(sidebar.getByRole('link', { name: 'Trash' })).toHaveText(/1$/)
    await onDisk('tags', ({ key }) => key).toEqual([])
    await keyboard.press('Control+Shift+z')
    await onDisk('kept', ({ trashedAt }) => trashedAt).toEqual([undefined])
    await expect(tagLinks).toHaveCount(2)
  })

  await test.step('stars and a note, which stays plain text and is not lost to Esc', async () => {
    await keyboard.press('4')
    await expect(inspector.getByRole('button', { name: '4 stars' })).toHaveAttribute('aria-pressed', 'true')
    await keyboard.press('n')
    await page.getByRole('textbox', { name: 'Note' }).fill('Opens on <script>the problem</script>')
    await keyboard.press('Escape')
    const question = page.getByRole('dialog', { name: 'Discard what you typed?' })
    await question.getByRole('button', { name: 'Cancel' }).click()
    await page.getByRole('textbox', { name: 'Note' }).press('Enter')
    await expect(inspector.getByText('Opens on <script>the problem</script>')).toBeVisible()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await onDisk('ratings', ({ stars }) => stars).toEqual([4])
  })

  await test.step('a tag is completed, in the spelling it already has', async () => {
    for (let count = 0; count < 11; count++) await keyboard.press('Shift+ArrowRight')
    await keyboard.press('t')
    await expect(page.getByRole('option', { name: /Strong hook/ })).toContainText('1 of 12')
    await tagField.fill('STRONG h')
    await keyboard.press('Enter')
    await expect(tagLinks.first()).toHaveText(/Strong hook\s*12/)
    await onDisk('tags', ({ tag }) => tag).toEqual([...Array(12).fill('Strong hook'), 'UGC / 9:16 %'])
  })

  await test.step('renaming a tag to another’s name merges them, and cards can be dropped on a tag', async () => {
    await tagLinks.last().click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('UGC / 9:16 %')
    await expect(cards).toHaveCount(1)
    await page.getByRole('button', { name: 'Tag actions' }).click()
    await choose('Rename…')
    await page.getByRole('textbox', { name: 'Name' }).fill('strong HOOK')
    await keyboard.press('Enter')
    await page.getByRole('button', { name: 'Merge', exact: true }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Strong hook')
    await expect(tagLinks).toHaveText([/Strong hook\s*12/])
    await keyboard.press('Control+z')
    await expect(tagLinks).toHaveCount(2)
    await cards.first().dragTo(tagLinks.last())
    await expect(tagLinks.last()).toHaveText(/2$/)
    await tagLinks.last().click({ button: 'right' })
    await choose('Delete tag')
    await expect(tagLinks).toHaveCount(1)
  })

  await test.step('refreshing shows its cost first, and takes lists rather than a request an ad', async () => {
    await expect
      .poll(async () =>
        Object.values((await invoke('downloads.state')).jobs).every(
          (job) => job.done + job.deferred + job.failed === job.total,
        ),
      )
      .toBe(true)
    sandbox.advance(200 * 86_400_000)
    const before = meteredCount(sandbox)
    await cards.first().click()
    await keyboard.press('Control+a')
    await cards.first().click({ button: 'right' })
    await choose('Refresh status (up to 15 requests)')
    await page.getByRole('button', { name: 'Refresh', exact: true }).click()
    await expect(page.getByText(/Checked 12 ads with \d requests?\. \d+ changed status/)).toBeVisible()
    expect(meteredCount(sandbox) - before).toBeLessThanOrEqual(3)
    await onDisk('ads', ({ status }) => status).toContain('inactive')
  })

  await test.step('the trash restores, and emptying it leaves only a mark and no undo', async () => {
    await keyboard.press('Delete')
    await sidebar.getByRole('link', { name: 'Trash' }).click()
    await expect(sidebar.getByRole('link', { name: 'Trash' })).toHaveText(/12$/)
    await cards.first().click()
    await inspector.getByRole('button', { name: 'Restore' }).waitFor()
    await inspector.getByRole('button', { name: 'Restore' }).click()
    await expect(sidebar.getByRole('link', { name: 'Trash' })).toHaveText(/11$/)
    await keyboard.press('Control+z')
    await expect(sidebar.getByRole('link', { name: 'Trash' })).toHaveText(/12$/)
    await expectAccessible(page, 'main')

    const before = meteredCount(sandbox)
    await page.getByRole('button', { name: 'Empty trash' }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Empty trash' }).click()
    await expect(page.getByText('Deleted 12 ads for good')).toBeVisible()
    await expect(page.getByText('The trash is empty')).toBeVisible()
    for (const table of ['ads', 'kept', 'files', 'tags', 'ratings', 'notes', 'observations'])
      expect(await rowsOnDisk(home, table), table).toEqual([])
    expect(await rowsOnDisk(home, 'dropped')).toHaveLength(12)
    expect(await readdir(join(home, 'library', 'media'), { recursive: true })).toEqual([])
    expect(meteredCount(sandbox)).toBe(before)
    await keyboard.press('Control+z')
    await expect(page.getByText('Nothing to undo')).toBeVisible()
  })
})
