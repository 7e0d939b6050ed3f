import { readdir } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { expect, test } from '../support/app'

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
