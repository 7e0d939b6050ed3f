import { createWriteStream, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { AppError } from '@contract/failure'
import { isWhole } from '@main/downloads/container'
import { scratch } from '../library/library-folder'
import { adKeys, beginning, fakeClock, file, hurryUntil, mp4, png, startRig, status, until } from './rig'

vi.mock('node:fs/promises', async (original) => {
  const real = await original<{ rename: typeof rename }>()
  return { ...real, rename: vi.fn(real.rename) }
})

vi.mock('node:fs', async (original) => {
  const real = await original<{ createWriteStream: typeof createWriteStream }>()
  return { ...real, createWriteStream: vi.fn(real.createWriteStream) }
})

const video = mp4('first', 1_000_000)
const changed = mp4('other', 1_000_000)
const cut = beginning(video, 600_000, 'hang up')

async function keepVideo(...answers) {
  fakeClock()
  const rig = await startRig()
  rig.see('meta:1', { hdVideo: [rig.host.link(...answers)] })
  await rig.want('kept', ['meta:1'], ['video'])
  return rig
}

const stagedBytes = (rig) =>
  rig.staged().map((name) => statSync(join(rig.library.stagingFolder(), name)).size)[0]

test.each([
  ['closed before its promised length', cut],
  ['closed early with no length declared', status(200, video.subarray(0, 600_000))],
  ['an empty 200', status(200, '', { 'content-length': 0 })],
  ['a login page labelled as video', status(200, '<html>Sign in</html>', { 'content-type': 'video/mp4' })],
  ['a picture in place of the video', file(png('cover'))],
  ['a dropped connection', (response) => response.destroy()],
])('a reply that is %s is not kept, and the retry is whole', async (_, fault) => {
  const rig = await keepVideo(fault, video)
  await hurryUntil(() => rig.isOver('kept'))
  rig.expectKept('meta:1', 'video', video)
  expect(rig.host.requests).toHaveLength(2)
  expect(rig.staged()).toEqual([])
})

test('a login page that stays is a failure that can be retried, and never a file', async () => {
  let signedIn = false
  const rig = await keepVideo((...exchange) => (signedIn ? file(video) : status(200, '<html>'))(...exchange))
  await hurryUntil(() => rig.isOver('kept'))
  expect(rig.problems()).toMatchObject([{ kind: 'failed', message: expect.stringContaining('sign-in page') }])
  expect(rig.library.findFile('meta:1', 'video')).toBeUndefined()
  expect(rig.staged()).toEqual([])
  signedIn = true
  rig.control('kept', 'retry')
  await until(() => rig.job('kept').done)
  rig.expectKept('meta:1', 'video', video)
})

test.each([
  ['the same content', [video], video],
  ['changed content', [changed], changed],
  ['a 200 in answer to the range', [status(200, video)], video],
  ['a 416', [status(416), changed], changed],
  [
    'a host that ignores If-Range',
    [(response, { headers: { range } }) => file(changed)(response, { headers: { range } } as never)],
    changed,
  ],
])('a resume that meets %s ends with one whole source', async (_, answers, whole) => {
  const rig = await keepVideo(cut, ...answers)
  await hurryUntil(() => rig.isOver('kept'))
  expect(rig.host.requests[1]!.headers).toMatchObject({
    range: expect.any(String),
    'if-range': expect.any(String),
  })
  rig.expectKept('meta:1', 'video', whole)
})

test('a download goes on from where it was after a restart, and leftovers of a crash are removed', async () => {
  const rig = await keepVideo(beginning(video, 600_000, 'fall silent'), video)
  await until(() => stagedBytes(rig) === 600_000)
  await rig.restart(() => writeFileSync(join(rig.library.stagingFolder(), 'download-stray.part'), 'left'))
  await until(() => rig.isOver('kept') && rig.staged().length === 0)
  expect(rig.host.requests[1]!.headers.range).toBe('bytes=600000-')
  rig.expectKept('meta:1', 'video', video)
})

test('a server that goes silent times out and is asked again', async () => {
  const rig = await keepVideo(beginning(video, 600_000, 'fall silent'), video)
  await until(() => stagedBytes(rig) === 600_000)
  vi.advanceTimersByTime(31_000)
  await hurryUntil(() => rig.isOver('kept'))
  rig.expectKept('meta:1', 'video', video)
})

test('a line that is merely slow never times out', async () => {
  const rig = await keepVideo(beginning(video, 200_000, 'fall silent'))
  for (let sent = 200_000; sent < video.length; sent += 200_000) {
    await until(() => stagedBytes(rig) === sent)
    vi.advanceTimersByTime(15_000)
    for (const response of rig.host.open) response.write(video.subarray(sent, sent + 200_000))
  }
  await until(() => rig.isOver('kept'))
  expect(rig.host.requests).toHaveLength(1)
  rig.expectKept('meta:1', 'video', video)
})

test('cancel closes a silent connection at once and leaves nothing behind', async () => {
  const rig = await keepVideo(beginning(video, 600_000, 'fall silent'))
  await until(() => stagedBytes(rig) === 600_000)
  rig.control('kept', 'cancel')
  await until(() => rig.host.open.size === 0 && rig.staged().length === 0)
  expect(rig.downloads.state()).toEqual({ jobs: {} })
})

test('a disk that fills at file 3 of 10 is one pause with one message, and all 10 arrive once there is room', async () => {
  fakeClock()
  const rig = await startRig()
  let room = 2
  let refusals = 0
  rig.library.keepFile = async (...file) => {
    if (room-- > 0) return rig.real.keepFile(...file)
    refusals++
    throw new AppError('disk_full', 'The drive is full.')
  }
  for (const key of adKeys(10)) rig.see(key, { picture: [rig.host.link(png(key))] })
  await rig.want('bulk', adKeys(10))
  await hurryUntil(() => refusals > 14)
  const stalls = rig.events.map(([, state]) => state.stalled?.reason)
  expect(new Set(stalls.slice(stalls.indexOf('disk')))).toEqual(new Set(['disk']))
  expect(rig.problems()).toEqual([])
  room = Infinity
  await hurryUntil(() => rig.isOver('bulk'))
  for (const key of adKeys(10)) rig.expectKept(key, 'picture', png(key))
  expect(rig.downloads.state().stalled).toBeUndefined()
})

test('a disk that fills in the middle of a file pauses until there is room, and leaves no piece behind', async () => {
  const real = vi.mocked(createWriteStream).getMockImplementation()!
  const full = Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: 'write' })
  vi.mocked(createWriteStream).mockImplementationOnce((...file) => {
    const stream = real(...file)
    return stream.once('ready', () => stream.destroy(full))
  })
  const rig = await keepVideo(beginning(video, 600_000, 'fall silent'), video)
  rig.library.freeBytes = async () => 0
  await until(() => rig.downloads.state().stalled?.reason === 'disk')
  await vi.advanceTimersByTimeAsync(60_000)
  expect([rig.host.requests.length, rig.staged()]).toEqual([1, []])
  rig.library.freeBytes = async () => 2 ** 30
  await hurryUntil(() => rig.isOver('kept'))
  rig.expectKept('meta:1', 'video', video)
})

test('being offline for an hour fails nothing, and downloads go on when the network is back', async () => {
  fakeClock()
  const rig = await startRig()
  for (const key of adKeys(3)) rig.see(key, { picture: [rig.host.link(png(key))] })
  rig.host.stop()
  await rig.want('bulk', adKeys(3))
  for (let tries = 0; tries < 12; tries++) {
    await until(() => rig.downloads.state().stalled?.reason === 'offline')
    await vi.advanceTimersByTimeAsync(5 * 60_000)
  }
  await rig.host.restart()
  rig.downloads.wake()
  await hurryUntil(() => rig.isOver('bulk'))
  expect(rig.job('bulk')).toMatchObject({ done: 3, failed: 0 })
})

test('a final rename that is refused twice succeeds on a later try', async () => {
  const rig = await startRig()
  const refusal = Object.assign(new Error('operation not permitted'), { code: 'EPERM' })
  const real = vi.mocked(rename).getMockImplementation()!
  let refusals = 0
  vi.mocked(rename).mockImplementation((from, to) =>
    String(from).endsWith('.part') && refusals++ < 2 ? Promise.reject(refusal) : real(from, to),
  )
  rig.see('meta:1', { hdVideo: [rig.host.link(video)] })
  await rig.want('kept', ['meta:1'], ['video'])
  await until(() => rig.isOver('kept'))
  expect(refusals).toBeGreaterThan(2)
  rig.expectKept('meta:1', 'video', video)
})

test('a file over 2 GB is refused by name without being read', async () => {
  const rig = await keepVideo((response) => response.writeHead(200, { 'content-length': 3e9 }).write('x'))
  await until(() => rig.isOver('kept'))
  expect(rig.problems()).toMatchObject([
    { key: 'meta:1', message: expect.stringContaining('larger than 2 GB') },
  ])
  expect(rig.staged()).toEqual([])
})

test('a damaged queue file is replaced, and downloads work again', async () => {
  const rig = await startRig()
  const path = join(rig.profile, 'downloads.sqlite')
  const garbled = { whole: () => Buffer.alloc(9000, 'x'), inside: () => readFileSync(path).fill('x', 8192) }
  for (const [name, bytes] of Object.entries(garbled)) {
    await rig.restart(() => writeFileSync(path, bytes()))
    rig.see(`meta:${name}`, { picture: [rig.host.link(png(name))] })
    await rig.want('kept', [`meta:${name}`])
    await until(() => rig.isOver('kept'))
    rig.expectKept(`meta:${name}`, 'picture', png(name))
  }
})

test.each(['jpg', 'png', 'webp', 'mp4'])('a real %s is told from its cut-off copies', async (extension) => {
  const name = readdirSync('resources/demo').find((each) => each.endsWith(extension))!
  const bytes = readFileSync(join('resources/demo', name))
  const path = join(scratch(), name)
  for (const size of [bytes.length, bytes.length - 1, bytes.length >> 1, 40]) {
    writeFileSync(path, bytes.subarray(0, size))
    expect(await isWhole(path, size)).toBe(size === bytes.length)
  }
})
