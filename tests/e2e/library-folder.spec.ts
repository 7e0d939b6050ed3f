import { cp, readdir, rename } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { expect, test } from '../support/app'
import { startTestSandbox } from '../support/sandbox'

test('imported files are measured, and are whole after the app is killed', async ({ launch }) => {
  const dropped = resolve('tests/fixtures/library-v1/media/Fernbrew')
  const first = await launch()
  const names = await readdir(dropped)
  const picker = await first.page.evaluateHandle(() =>
    document.body.appendChild(
      Object.assign(document.createElement('input'), { type: 'file', multiple: true }),
    ),
  )
  await picker.setInputFiles(names.map((name) => join(dropped, name)))
  const paths = await picker.evaluate(({ files }) => [...files!].map((file) => window.swipekeep.pathOf(file)))
  const { added, skipped } = await first.invoke('library.import', { paths })
  expect(skipped.map(({ path }) => path)).toEqual([expect.stringMatching(/\.json$/)])
  expect(added).toHaveLength(names.length - 1)
  await first.kill()

  const again = await launch()
  const { lines } = await again.invoke('journal.read', {})
  const rows = lines
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).put?.files ?? [])
  expect(rows).toContainEqual(expect.objectContaining({ role: 'video', width: 64, height: 48 }))
  expect(await again.invoke('library.check')).toMatchObject({ checked: added.length, problemCount: 0 })
})

for (const way of ['opened', 'copied over the open library'])
  test(`a backup catches up with the account when it is ${way}`, async ({ launch }) => {
    const sandbox = await startTestSandbox({ brands: 6, ads: 40 })
    try {
      sandbox.addFolder({ name: 'Earlier' })
      const { page, home, choose, invoke } = await launch({ service: sandbox })
      const inSidebar = (name: string) =>
        page.getByRole('navigation', { name: 'Sidebar' }).getByRole('link', { name })
      await expect(page.locator('[data-sync]')).toHaveText('Synced', { timeout: 60_000 })
      await cp(join(home, 'library'), join(home, 'backup'), { recursive: true })
      sandbox.addFolder({ name: 'Later' })
      await page.locator('[data-sync]').click()
      await page.getByRole('button', { name: 'Sync now' }).click()
      await page.keyboard.press('Escape')
      await expect(inSidebar('Later')).toBeVisible()
      await expect(page.locator('[data-sync]')).toHaveText('Synced')

      await choose(join(home, 'backup'))
      if (way === 'opened') await invoke('session.chooseLibrary', { to: 'open' })
      else await rename(join(home, 'backup', 'journal.jsonl'), join(home, 'library', 'journal.jsonl'))
      await expect.poll(async () => (await invoke('journal.read', {})).lines).toContain('"name":"Later"')
      await expect(inSidebar('Later')).toBeVisible()
    } finally {
      await sandbox.close()
    }
  })
