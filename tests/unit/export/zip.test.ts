import { randomBytes } from 'node:crypto'
import { createWriteStream, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { openZip } from '@main/export/to-zip'
import { exportRig, readZip } from './rig'

vi.mock('node:fs', async (original) => {
  const fs = await original()
  return { ...fs, createWriteStream: vi.fn(fs.createWriteStream) }
})

test('files of many chunks stay whole, though their buffers are used again', async () => {
  const { out } = await exportRig()
  const zip = await openZip(join(out, 'Large'), new AbortController().signal)
  const files = [9_500_000, 0, 200_000, 2 ** 20, 7, 6 * 2 ** 20 + 1].map((size) => randomBytes(size))
  for (const [at, bytes] of files.entries()) {
    const file = join(zip.scratch, `source-${at}`)
    writeFileSync(file, bytes)
    await zip.put(String(at), '.mp4', { file, size: bytes.length, hash: '' })
  }
  const entries = readZip((await zip.finish()).path)
  await zip.close()
  expect(files.map((bytes, at) => entries.get(`${at}.mp4`)!.equals(bytes))).toEqual(files.map(() => true))
})

test('a file that cannot be read fails the ZIP and leaves nothing', async () => {
  const { out } = await exportRig()
  const zip = await openZip(join(out, 'Refs'), new AbortController().signal)
  await expect(zip.put('gone', '.mp4', { file: join(out, 'gone'), size: 1, hash: '' })).rejects.toThrow(
    /ENOENT/,
  )
  await zip.close()
  expect(readdirSync(out)).toEqual([])
})

test.skipIf(process.platform !== 'linux')('a full drive fails the ZIP and leaves nothing', async () => {
  const { out } = await exportRig()
  const real = vi.mocked(createWriteStream).getMockImplementation()!
  vi.mocked(createWriteStream).mockImplementationOnce((_, options) => real('/dev/full', options))
  const zip = await openZip(join(out, 'Refs'), new AbortController().signal)
  const file = join(zip.scratch, 'source')
  writeFileSync(file, Buffer.alloc(2 ** 24))
  await expect(zip.put('large', '.mp4', { file, size: 2 ** 24, hash: '' }).then(zip.finish)).rejects.toThrow(
    /ENOSPC/,
  )
  await zip.close()
  expect(readdirSync(out)).toEqual([])
})
