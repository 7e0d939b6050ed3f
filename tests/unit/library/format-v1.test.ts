import { cpSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { journalStores } from '@renderer/engine/database'
import { libraryFolder, replay, unwatched } from './library-folder'

test('a version 1 library opens with its ads, files and trash', async () => {
  const { folder, open } = libraryFolder()
  cpSync('tests/fixtures/library-v1', folder, { recursive: true })
  const library = await open({ create: false })
  const rows = await replay(library)

  expect(rows).toMatchObject({
    'ads/meta:1001': { headline: 'Wake up to better coffee', format: 'video' },
    'ads/meta:1002': { headline: 'Café 日本語, half price' },
    'kept/meta:1002': { trashedAt: expect.any(Number) },
    'dropped/meta:1003': { key: 'meta:1003' },
  })
  expect(rows).not.toHaveProperty(['kept/meta:1003'])
  expect(library.findFile('meta:1001', 'video')).toMatchObject({ type: 'video/mp4' })
  expect(library.findFile('meta:1002', 'picture')!.path).toBe(library.findFile('meta:1001', 'picture')!.path)
  expect(await library.check(...unwatched)).toMatchObject({ checked: 5, problemCount: 0, damagedEntries: 0 })
})

test('the format’s page has a row for every table of the journal', () => {
  const page = readFileSync('docs/library-format.md', 'utf8')
  expect(Object.keys(journalStores).filter((table) => !page.includes(`\n| \`${table}\` `))).toEqual([])
})
