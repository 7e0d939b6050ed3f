import { copyFileSync, renameSync } from 'node:fs'
import { expect, test } from 'vitest'
import { libraryFolder, replay } from './library-folder'

const dropping = (key: string) => ({ put: { dropped: [{ key }] } })

test('a change is taken after entries that it did not see, but not by a backup that has replaced its journal', async () => {
  const { journal, open } = libraryFolder()
  const library = await open()
  await library.append(dropping('meta:1'))
  copyFileSync(journal, `${journal}.backup`)
  await library.append(dropping('meta:2'))
  const { cursor } = await library.read(undefined)
  await library.append(dropping('meta:3'))
  await library.append(dropping('meta:4'), cursor)
  expect(await replay(library)).toHaveProperty(['dropped/meta:4'])

  renameSync(`${journal}.backup`, journal)
  await expect(library.append(dropping('meta:5'), cursor)).rejects.toMatchObject({ code: 'cancelled' })
  expect(Object.keys(await replay(library))).toEqual(['dropped/meta:1'])
})
