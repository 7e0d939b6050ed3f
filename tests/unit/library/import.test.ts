import { copyFileSync, mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { importLimits } from '@contract/operations/library'
import { attachFiles, attachFrame, importFiles } from '@main/library/import'
import {
  diskError,
  entriesOf,
  fileHandles,
  filesIn,
  keep,
  libraryFolder,
  picture,
  replay,
  scratch,
  unwatched,
} from './library-folder'

const fixture = 'tests/fixtures/library-v1'
const clip = join(
  fixture,
  filesIn(fixture).find((path) => path.endsWith('.mp4'))!,
)

function folderOf(files: Record<string, string | Buffer>) {
  const folder = scratch()
  mkdirSync(join(folder, 'inner'))
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes)
  return folder
}

test('a dropped folder gives an item for each picture and video, and says what was skipped and why', async () => {
  const { folder, open } = libraryFolder()
  const library = await open()
  const dropped = folderOf({
    'Hook.jpg': picture('really a PNG'),
    'login.mp4': '<html>Sign in</html>',
    'data.json': '{}',
    'empty.png': '',
    'huge.png': picture('huge'),
    '.DS_Store': 'x',
  })
  truncateSync(join(dropped, 'huge.png'), importLimits.fileBytes + 1)
  copyFileSync(clip, join(dropped, 'inner/Demo.mp4'))
  symlinkSync(dropped, join(dropped, 'loop'), 'junction')
  const report = await importFiles(
    library,
    [dropped, join(dropped, 'Hook.jpg'), join(dropped, 'gone.png')],
    ...unwatched,
  )

  expect(Object.fromEntries(report.skipped.map(({ path, reason }) => [basename(path), reason]))).toEqual({
    'login.mp4': expect.stringContaining('not a JPEG'),
    'data.json': expect.stringContaining('not a JPEG'),
    'empty.png': expect.stringContaining('not a JPEG'),
    'huge.png': 'It is larger than 4 GB.',
    loop: expect.stringContaining('link'),
    'gone.png': expect.stringContaining('could not be read'),
  })
  const items = (await entriesOf(library))
    .map(({ put }) => put)
    .sort((a, b) => b.kept[0].keptAt - a.kept[0].keptAt)
  expect(items).toMatchObject([
    {
      ads: [{ headline: 'Hook', format: 'image' }],
      files: [{ role: 'picture', type: 'image/png', width: 3 }],
    },
    { ads: [{ headline: 'Demo', duration: 2 }], files: [{ role: 'video', width: 64, height: 48 }] },
  ])
  expect(report.added.sort()).toEqual(items.map(({ files }) => `local:${files[0].hash}`).sort())
  expect(filesIn(folder, 'media').join()).toMatch(
    /^media\/My files\/Demo \w{8}\.mp4,media\/My files\/Hook \w{8}\.png$/,
  )
  expect(filesIn(folder, '.staging')).toEqual([])
})

test('the same picture again, or one dragged out of the library and back, makes no second item', async () => {
  const library = await libraryFolder().open()
  const dropped = folderOf({ 'a.png': picture('a'), 'copy of a.png': picture('a') })
  const { added } = await importFiles(library, [dropped], ...unwatched)
  await keep(library, 'meta:1')
  const before = await replay(library)
  const again = await importFiles(
    library,
    [dropped, library.findFile('meta:1', 'picture')!.absolutePath],
    ...unwatched,
  )

  expect(added).toHaveLength(1)
  expect(again).toMatchObject({
    added: [],
    already: [added[0], added[0]],
    skipped: [{ reason: 'It is in the library already.' }],
  })
  expect(await replay(library)).toEqual(before)
})

test('too many files are refused before any is copied', async () => {
  const library = await libraryFolder().open()
  const { files } = importLimits
  importLimits.files = 2
  onTestFinished(() => void (importLimits.files = files))
  const dropped = folderOf({ 'a.png': picture('a'), 'b.png': picture('b') })

  await expect(importFiles(library, [dropped], ...unwatched)).rejects.toMatchObject({ code: 'too_large' })
  expect(await replay(library)).toEqual({})
})

test('an import that fills the drive or is cancelled says so and leaves no half item', async () => {
  const { folder, open } = libraryFolder()
  const library = await open()
  const dropped = folderOf({ 'a.png': picture('a'), 'b.png': picture('b') })
  const stop = new AbortController()
  expect(await importFiles(library, [dropped], () => stop.abort(), stop.signal)).toMatchObject({
    added: [],
    stopped: { code: 'cancelled' },
  })

  vi.spyOn(await fileHandles(), 'writeFile').mockRejectedValueOnce(diskError('ENOSPC'))
  const { added, stopped } = await importFiles(library, [dropped], ...unwatched)
  expect([added.length, stopped?.code]).toEqual([1, 'disk_full'])
  expect(Object.keys(await replay(library))).toHaveLength(3)
  expect([filesIn(folder, 'media').length, filesIn(folder, '.staging').length]).toEqual([1, 0])
})

test('attached files fill an ad’s empty picture and video first, and survive a later download', async () => {
  const { folder, open } = libraryFolder()
  const library = await open()
  const cards = folderOf({ 'card 10.png': picture('10'), 'card 2.png': picture('2') })
  const { attached } = await attachFiles(
    library,
    { ad: 'meta:1' },
    [cards, join(process.cwd(), clip)],
    ...unwatched,
  )
  expect(attached.map(({ role }) => role)).toEqual(['picture', `attachment-${attached[1].hash}`, 'video'])
  expect(attached[0].path).toContain('card 2')

  await keep(library, 'meta:1', 'from the service')
  expect(library.findFile('meta:1', `attachment-${attached[0].hash}`)?.path).toBe(attached[0].path)
  expect(filesIn(folder, 'media')).toHaveLength(4)
  expect((await attachFrame(library, { ad: 'local:a' }, picture('frame'))).attached).toMatchObject([
    { role: 'picture' },
  ])
})
