import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { link } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { moveLibrary } from '@main/library/move'
import {
  desktop,
  diskError,
  fileHandles,
  filesIn,
  keep,
  libraryFolder,
  replay,
  unwatched,
} from './library-folder'

vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  return { ...real, link: vi.fn(real.link) }
})

function toAnotherDrive() {
  vi.mocked(link).mockRejectedValue(diskError('EXDEV'))
  onTestFinished(() => void vi.mocked(link).mockReset())
}

async function closedLibrary() {
  const place = libraryFolder()
  const library = await place.open()
  await Promise.all([1, 2, 3].map((id) => keep(library, `meta:${id}`)))
  const rows = await replay(library)
  await library.close()
  writeFileSync(join(place.folder, 'my notes.txt'), 'mine')
  const files = filesIn(place.folder)
  const expectWholeAt = async (folder: string) => {
    expect(filesIn(folder)).toEqual(files)
    const opened = await place.open({ folder, create: false })
    expect(await replay(opened)).toEqual(rows)
    expect(await opened.check(...unwatched)).toMatchObject({ checked: 3, problemCount: 0 })
    await opened.close()
  }
  return { ...place, to: join(place.home, 'new/place'), expectWholeAt }
}

test.each([
  ['on one drive', () => undefined],
  ['to another drive', toAnotherDrive],
])('a library moves %s, and is whole in both places until the old one is removed', async (_, arrange) => {
  const { folder, to, expectWholeAt } = await closedLibrary()
  arrange()
  const onProgress = vi.fn()
  const move = await moveLibrary(folder, to, onProgress, unwatched[1])
  const { totalFiles, totalBytes } = onProgress.mock.calls[0][0]
  expect(onProgress).toHaveBeenLastCalledWith({ files: 5, totalFiles, bytes: totalBytes, totalBytes })
  await expectWholeAt(folder)

  expect([await move.removeOriginal(), existsSync(folder)]).toEqual([true, false])
  await expectWholeAt(to)
})

test('a move that is cancelled or fills the drive leaves the library as it was and nothing behind', async () => {
  const { folder, to, expectWholeAt } = await closedLibrary()
  toAnotherDrive()
  const stop = new AbortController()
  await expect(moveLibrary(folder, to, () => stop.abort(), stop.signal)).rejects.toMatchObject({
    code: 'cancelled',
  })
  expect(filesIn(to)).toEqual([])

  const write = vi.spyOn(await fileHandles(), 'writeFile')
  const fill = () => write.mockRejectedValueOnce(diskError('ENOSPC'))
  await expect(moveLibrary(folder, to, fill, unwatched[1])).rejects.toMatchObject({ code: 'disk_full' })
  write.mockRestore()
  expect(filesIn(to)).toEqual([])
  await expectWholeAt(folder)
})

test('what a crash leaves of a move is not a library, and the move can be made again', async () => {
  const { home, folder, to, open, expectWholeAt } = await closedLibrary()
  const crashed = join(home, 'crashed')
  await moveLibrary(folder, to, () => cpSync(to, crashed, { recursive: true }), unwatched[1])
  const half = await open({ folder: crashed })
  expect(half.state().status).toBe('unavailable')
  await half.close()

  await moveLibrary(folder, crashed, ...unwatched)
  await expectWholeAt(crashed)
})

test('a move is refused into a folder in use, into itself, or from under another computer', async () => {
  const { home, folder, to, open } = await closedLibrary()
  mkdirSync(to, { recursive: true })
  writeFileSync(join(to, 'my notes.txt'), 'other notes')
  await expect(moveLibrary(folder, to, ...unwatched)).rejects.toThrow('not empty')
  expect(filesIn(to)).toEqual(['my notes.txt'])
  await expect(moveLibrary(folder, join(folder, 'inner'), ...unwatched)).rejects.toThrow('inside the library')
  await open({ device: desktop })
  await expect(moveLibrary(folder, join(home, 'free'), ...unwatched)).rejects.toThrow('in use on Desktop')
})
