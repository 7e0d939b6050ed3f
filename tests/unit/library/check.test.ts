import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { libraryHandlers } from '@main/library/handlers'
import { desktop, filesIn, keep, libraryFolder, picture, replay, unwatched } from './library-folder'

test('a check has lost service media fetched again, and destroys nothing', async () => {
  const { folder, open } = libraryFolder()
  const library = await open()
  const [, missing, damaged, renamed] = await Promise.all(
    [1, 2, 3, 4].map((id) => keep(library, `meta:${id}`)),
  )
  const own = await keep(library, 'meta:5', 'mine', { own: true })
  rmSync(join(folder, missing.path))
  for (const { path } of [damaged, own]) writeFileSync(join(folder, path), picture('meta:X'))
  renameSync(join(folder, renamed.path), join(folder, 'media/favourite.png'))

  const readOnly = await (await open({ device: desktop })).check(...unwatched)
  expect(readOnly).toMatchObject({ problemCount: 4, fetchAgain: [] })

  const emit = vi.fn()
  const report = await libraryHandlers(() => library, emit)['library.check'](undefined)
  expect(report.problems.map(({ ads, fault, remedy }) => `${ads} ${fault} ${remedy}`).sort()).toEqual([
    'meta:2 missing fetch-again',
    'meta:3 damaged fetch-again',
    'meta:4 missing put-back',
    'meta:5 damaged none',
  ])
  expect(report.fetchAgain.sort()).toEqual(['meta:2', 'meta:3'])
  expect(emit).toHaveBeenLastCalledWith(
    'library.progress',
    expect.objectContaining({ task: 'check', files: 5, totalFiles: 5 }),
  )
  expect(
    Object.values(await replay(library))
      .map(({ ad }) => ad)
      .sort(),
  ).toEqual(['meta:1', 'meta:4', 'meta:5'])
  for (const path of [own.path, filesIn(folder, 'damaged')[0]])
    expect(readFileSync(join(folder, path))).toEqual(picture('meta:X'))

  await keep(library, 'meta:5', 'mine', { own: true })
  expect(await library.check(...unwatched)).toMatchObject({ checked: 3, problemCount: 0 })
  expect(filesIn(folder, 'damaged')).toHaveLength(2)
})

test('a cancelled check changes nothing, and the next one runs', async () => {
  const { folder, open } = libraryFolder()
  const library = await open()
  rmSync(join(folder, (await keep(library, 'meta:1')).path))
  const emit = vi.fn().mockImplementationOnce(() => handlers['library.cancel']({ task: 'check' }))
  const handlers = libraryHandlers(() => library, emit)

  await expect(handlers['library.check'](undefined)).rejects.toMatchObject({ code: 'cancelled' })
  expect((await handlers['library.check'](undefined)).fetchAgain).toEqual(['meta:1'])
})

test('storage counts a shared file once, under the brand that brought it', async () => {
  const library = await libraryFolder().open()
  const { size } = await keep(library, 'meta:1', 'a')
  await keep(library, 'meta:2', 'a', { brand: 'Other' })
  for (const seed of ['b', 'c']) await keep(library, `meta:${seed}`, seed, { brand: 'Other' })

  expect(await library.storage()).toMatchObject({
    kinds: { pictures: { files: 3, bytes: 3 * size }, videos: { files: 0, bytes: 0 } },
    brands: [
      { name: 'Other', files: 2, bytes: 2 * size },
      { name: 'Acme', files: 1, bytes: size },
    ],
  })
})
