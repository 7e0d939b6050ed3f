import { appendFileSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filesIn, keep, libraryFolder, picture, replay } from './library-folder'

test('a kept file has a readable name in its brand’s folder, and is found after a restart', async () => {
  const { folder, open } = libraryFolder()
  const first = await open()
  const row = await keep(first, 'meta:123', 'a', { title: 'Hooks 9:16 / half off?' })
  await first.close()

  expect(row).toMatchObject({
    path: `media/Acme/Hooks 9 16 half off 123 ${row.hash.slice(0, 8)}.png`,
    width: 3,
    height: 2,
  })
  expect(readFileSync((await open()).findFile('meta:123', 'picture')!.absolutePath)).toEqual(picture('a'))
  expect(filesIn(folder, '.staging')).toEqual([])
})

test('the same bytes are stored once, and go with the last ad that has them', async () => {
  const { folder, open } = libraryFolder()
  const library = await open()
  const rows = await Promise.all([keep(library, 'meta:1', 'same'), keep(library, 'meta:2', 'same')])
  rows.push(await keep(library, 'meta:3', 'same', { brand: 'Other' }))
  expect(filesIn(folder, 'media')).toEqual([rows[2].path])
  expect(rows[2].path).toMatch(/^media\/Acme\//)

  await library.append({ del: { files: [rows[0].key, rows[1].key] } })
  expect(filesIn(folder, 'media')).toHaveLength(1)
  await library.append({ del: { files: [rows[2].key] } })
  expect([...filesIn(folder, 'media'), ...filesIn(folder, '.staging')]).toEqual([])
})

test('names that differ only by case or Unicode form give as many files as ads on any system', async () => {
  const { folder, open } = libraryFolder()
  const library = await open()
  await Promise.all([
    keep(library, 'instagram:AbC', 'a', { brand: 'Caf\u00e9' }),
    keep(library, 'instagram:abc', 'b', { brand: 'CAFE\u0301' }),
    keep(library, 'meta:1', 'c', { brand: '../x', title: '🔥'.repeat(70) }),
  ])
  const files = filesIn(folder, 'media')
  expect(new Set(files.map((path) => path.toLowerCase())).size).toBe(3)
  expect(new Set(files.map((path) => path.split('/')[1])).size).toBe(2)
})

test('a file of the user’s that has the wanted name is not overwritten', async () => {
  const { folder, open } = libraryFolder()
  const library = await open()
  await keep(library, 'meta:0')
  const { key, path } = await keep(library, 'meta:1')
  await library.append({ del: { files: [key] } })
  writeFileSync(join(folder, path), 'mine')

  expect((await keep(library, 'meta:1')).path).toBe(path.replace('.png', ' (2).png'))
  expect(readFileSync(join(folder, path), 'utf8')).toBe('mine')
})

test('when keys merge the file follows, but no change can name a file that was not kept', async () => {
  const { open } = libraryFolder()
  const library = await open()
  const row = await keep(library, 'url:https://example.com/ad')
  const merged = { ...row, key: 'meta:1 picture', ad: 'meta:1' }
  const forged = [
    { path: '../secret.png' },
    { path: 'journal.jsonl' },
    { hash: 'f00' },
    { type: 'text/html' },
  ]
  const outcomes = await Promise.allSettled([
    ...forged.map((wrong) => library.append({ put: { files: [{ ...merged, ...wrong }] } })),
    library.append({ del: { files: [row.key] }, put: { files: [merged] } }),
  ])

  expect(outcomes.map((outcome) => outcome.reason?.code)).toEqual([
    ...forged.map(() => 'invalid_input'),
    undefined,
  ])
  expect(await replay(library)).toEqual({ 'files/meta:1 picture': merged })
  expect(existsSync(library.findFile('meta:1', 'picture')!.absolutePath)).toBe(true)
})

test('a hand-edited row neither shows nor deletes a file outside the media folder', async () => {
  const { home, folder, journal, open } = libraryFolder()
  const library = await open()
  const row = await keep(library, 'meta:0')
  const secret = join(home, 'secret.png')
  writeFileSync(secret, 'secret')
  symlinkSync(home, join(folder, 'media/link'), 'junction')
  const paths = ['../secret.png', secret, 'media/../../secret.png', 'media/link/secret.png', 'journal.jsonl']
  const files = paths.map((path, n) => ({ ...row, key: `meta:${n + 1} picture`, ad: `meta:${n + 1}`, path }))
  appendFileSync(journal, `${JSON.stringify({ seq: 2, at: 1, put: { files } })}\n`)
  await library.read(undefined)

  expect(files.map(({ ad }) => library.findFile(ad, 'picture'))).toEqual(paths.map(() => undefined))
  await library.append({ del: { files: files.map(({ key }) => key) } })
  expect([secret, journal].map(existsSync)).toEqual([true, true])
})

test.each([
  ['deleted', (path: string) => rmSync(path)],
  ['garbled', (path: string) => writeFileSync(path, 'garbage'.repeat(1000))],
  ['garbled past its first page', (path: string) => writeFileSync(path, readFileSync(path).fill(7, 4096))],
])('files are found again after the index is %s', async (_, harm) => {
  const { home, open } = libraryFolder()
  const first = await open()
  const row = await keep(first, 'meta:1')
  await first.close()
  harm(join(home, filesIn(home, 'laptop')[0]))

  expect((await open()).findFile('meta:1', 'picture')).toMatchObject(row)
})
