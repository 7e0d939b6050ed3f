import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import {
  desktop,
  diskError,
  entriesOf,
  fileHandles,
  filesIn,
  keep,
  kept,
  libraryFolder,
  replay,
  stage,
} from './library-folder'

vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  return { ...real, rename: vi.fn(real.rename) }
})

test('a drive that fills in the middle of an entry leaves the journal whole and the download ready to keep', async () => {
  const { folder, journal, open } = libraryFolder()
  const library = await open()
  await library.append(kept('meta:1'))
  const before = readFileSync(journal)
  const handles = await fileHandles()
  const write = handles.write
  vi.spyOn(handles, 'write')
    .mockImplementationOnce(function (bytes, offset, _, position) {
      return write.call(this, bytes, offset, 20, position)
    })
    .mockRejectedValueOnce(diskError('ENOSPC'))
  const staged = stage(library, 'a')
  const owner = { ad: 'meta:1', role: 'picture' }

  await expect(library.keepFile(staged, owner)).rejects.toMatchObject({ code: 'disk_full' })
  expect(readFileSync(journal)).toEqual(before)
  expect([filesIn(folder, 'media'), library.findFile('meta:1', 'picture')]).toEqual([[], undefined])
  const { path } = await library.keepFile(staged, owner)
  expect(filesIn(folder, 'media')).toEqual([path])
})

test('a rename that is refused twice succeeds on a later try', async () => {
  const { folder, open } = libraryFolder()
  const library = await open()
  vi.mocked(rename).mockRejectedValueOnce(diskError('EPERM')).mockRejectedValueOnce(diskError('EPERM'))
  const { path } = await keep(library, 'meta:1')
  expect(filesIn(folder, 'media')).toEqual([path])
})

test.each([
  ['a file’s rename and its entry', 'write', (library) => keep(library, 'meta:2'), 1],
  [
    'a row’s deletion and its file’s',
    'datasync',
    (library) => library.append({ del: { files: ['meta:1 picture'] } }),
    0,
  ],
])('a crash between %s leaves no stray', async (_, moment, work, left) => {
  const { home, folder, open } = libraryFolder()
  const library = await open()
  await keep(library, 'meta:1')
  const crashed = join(home, 'crashed')
  const handles = await fileHandles()
  const real = handles[moment]
  vi.spyOn(handles, moment).mockImplementationOnce(function (...args) {
    cpSync(folder, crashed, { recursive: true })
    return real.apply(this, args)
  })
  await work(library)
  await library.close()
  expect(filesIn(crashed, 'media')).toHaveLength(left + 1)

  expect((await open({ folder: crashed })).state().status).toBe('open')
  expect(filesIn(crashed, 'media')).toHaveLength(left)
})

test('a second computer reads along, takes over on request, and the first notices before it writes', async () => {
  const { open } = libraryFolder()
  const onState = vi.fn()
  const first = await open({ onState })
  const second = await open({ device: desktop })
  const file = await keep(first, 'meta:1')
  expect(second.state()).toMatchObject({ status: 'read-only', heldBy: 'Laptop' })
  await expect(second.append(kept('meta:2'))).rejects.toMatchObject({ code: 'library_read_only' })
  expect(second.findFile('meta:1', 'picture')).toMatchObject(file)

  await second.takeOver()
  await second.append(kept('meta:2'))
  await expect(first.append(kept('meta:3'))).rejects.toMatchObject({ code: 'library_read_only' })
  expect(onState).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ heldBy: 'Desktop' }))

  await second.close()
  await first.append(kept('meta:3'))
  expect((await entriesOf(first)).map(({ seq, by }) => `${seq} ${by}`)).toEqual([
    '1 laptop',
    '2 desktop',
    '3 laptop',
  ])
})

test('a missing drive is unavailable, never a new library, and all is there when it returns', async () => {
  const { home, folder, open } = libraryFolder()
  const library = await open()
  const { path } = await keep(library, 'meta:1')
  const before = library.state()
  const elsewhere = join(home, 'elsewhere')
  renameSync(folder, elsewhere)

  await expect(library.append(kept('meta:2'))).rejects.toMatchObject({ code: 'library_unavailable' })
  expect(library.state()).toMatchObject({
    status: 'unavailable',
    message: expect.stringContaining('not found'),
  })
  const restarted = await open({ create: false, device: desktop })
  expect([restarted.state().status, existsSync(folder)]).toEqual(['unavailable', false])
  await restarted.close()

  renameSync(elsewhere, folder)
  await library.append(kept('meta:2'))
  expect(library.state()).toEqual(before)
  await library.close()

  renameSync(folder, elsewhere)
  const relinked = await open({ folder: elsewhere, create: false })
  expect(relinked.findFile('meta:1', 'picture')!.absolutePath).toBe(join(elsewhere, path))
  expect(Object.keys(await replay(relinked))).toHaveLength(2)
})

test.each([
  ['a newer format', { 'journal.jsonl': '{"format":2,"library":"a"}\n{"torn' }, 'newer Swipekeep'],
  ['a newer format with no journal', { 'library.json': '{"format":2}' }, 'newer Swipekeep'],
  ['an emptied journal', { 'journal.jsonl': '', 'library.json': '{"format":1,"library":"a"}' }, 'backup'],
  ['other files', { 'notes.txt': 'mine' }, 'not a Swipekeep library'],
])('a folder with %s is refused untouched', async (_, files, message) => {
  const { folder, open } = libraryFolder()
  mkdirSync(folder)
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  const library = await open()

  expect(library.state()).toMatchObject({ status: 'unavailable', message: expect.stringContaining(message) })
  await expect(library.takeOver()).rejects.toMatchObject({ code: 'library_unavailable' })
  expect(
    Object.fromEntries(filesIn(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')])),
  ).toEqual(files)
})

test('a read does not wait for a slow flush, and sees nothing that is not yet flushed', async () => {
  const library = await libraryFolder().open()
  await library.append(kept('meta:1'))
  const before = await library.read(undefined)
  const [reached, flushed] = [Promise.withResolvers(), Promise.withResolvers()]
  vi.spyOn(await fileHandles(), 'datasync').mockImplementationOnce(() => {
    reached.resolve()
    return flushed.promise
  })
  const writing = library.append(kept('meta:2'))
  await reached.promise
  expect(await library.read(undefined)).toEqual(before)
  flushed.resolve()
  await writing
  expect((await library.read(before.cursor)).lines).toContain('meta:2')
})
