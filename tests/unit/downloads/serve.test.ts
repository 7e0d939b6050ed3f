import { expect, test } from 'vitest'
import { adKeys, beginning, expired, mp4, png, startRig, status, until } from './rig'

const bytesOf = async (response: Response | Promise<Response>) =>
  Buffer.from(await (await response).arrayBuffer())
const ranged = (range: string) => ({ headers: { range } })

test('a kept video answers every kind of range with the network off', async () => {
  const rig = await startRig()
  const video = mp4('0123456789')
  rig.see('meta:1', { hdVideo: [rig.host.link(video)] })
  await rig.want('kept', ['meta:1'], ['video'])
  await until(() => rig.isOver('kept'))
  rig.host.stop()
  const middle = await rig.serve('meta:1', 'video', ranged('bytes=100-199'))
  expect(middle.status).toBe(206)
  expect(Object.fromEntries(middle.headers)).toMatchObject({
    'content-range': `bytes 100-199/${video.length}`,
    'content-type': 'video/mp4',
    'x-content-type-options': 'nosniff',
  })
  expect(await bytesOf(middle)).toEqual(video.subarray(100, 200))
  expect(await bytesOf(rig.serve('meta:1', 'video', ranged('bytes=-7')))).toEqual(video.subarray(-7))
  expect(await bytesOf(rig.serve('meta:1', 'video', ranged('nonsense')))).toEqual(video)
  const beyond = await rig.serve('meta:1', 'video', ranged('bytes=99999-'))
  expect([beyond.status, beyond.headers.get('content-range')]).toEqual([416, `bytes */${video.length}`])
  expect((await rig.serve('meta:2', 'video')).status).toBe(404)
  expect((await rig.serve('../x', 'preview')).status).toBe(404)
})

test('a picture is fetched once for all who look, shows offline, and is not fetched again to be kept', async () => {
  const rig = await startRig()
  rig.see('meta:1', { picture: [rig.host.link(png('seen'))] })
  const looks = await Promise.all(['picture', 'preview'].map((role) => bytesOf(rig.serve('meta:1', role))))
  expect(looks).toEqual([png('seen'), png('seen')])
  await rig.restart(rig.host.stop)
  expect(await bytesOf(rig.serve('meta:1', 'picture'))).toEqual(png('seen'))
  await rig.want('kept', ['meta:1'])
  await until(() => rig.isOver('kept'))
  rig.expectKept('meta:1', 'picture', png('seen'))
  expect(rig.host.requests).toHaveLength(1)
})

test('looking at an ad whose link has expired spends no request', async () => {
  const rig = await startRig()
  rig.see('meta:1', { picture: [rig.host.link(expired)], hdVideo: [rig.host.link(expired)] })
  expect((await rig.serve('meta:1', 'preview')).status).toBe(410)
  expect((await rig.serve('meta:1', 'video')).status).toBe(410)
  expect(rig.service.call).not.toHaveBeenCalled()
})

test('a page is never served, and SVG only as a sandboxed icon', async () => {
  const { host, ...rig } = await startRig()
  const page = host.link(
    status(200, '<html><script>alert(1)</script></html>', { 'content-type': 'image/png' }),
  )
  const svg = host.link(Buffer.from('<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>'))
  rig.see('meta:1', { picture: [page], hdVideo: [page], transcript: [page] })
  for (const role of ['picture', 'video', 'transcript'])
    expect((await rig.serve('meta:1', role)).status).toBe(502)
  for (const key of ['meta:2', 'icon:apps:Shop']) rig.see(key, { picture: [svg] })
  expect((await rig.serve('meta:2', 'picture')).status).toBe(502)
  const icon = await rig.serve('icon:apps:Shop', 'picture')
  expect(icon.headers.get('content-type')).toBe('image/svg+xml')
  expect(icon.headers.get('content-security-policy')).toContain('sandbox')
  await icon.body!.cancel()
})

test('a video that is not kept streams through with ranges, and leaving it closes the connection', async () => {
  const { host, ...rig } = await startRig()
  const video = mp4('0123456789', 300_000)
  rig.see('meta:1', { sdVideo: [host.link(video, video, beginning(video, 1000, 'fall silent'))] })
  expect((await bytesOf(rig.serve('meta:1', 'video'))).equals(video)).toBe(true)
  const part = await rig.serve('meta:1', 'video', ranged('bytes=500-509'))
  expect([part.status, await bytesOf(part)]).toEqual([206, video.subarray(500, 510)])
  const playing = await rig.serve('meta:1', 'video')
  expect(host.open.size).toBe(1)
  await playing.body!.cancel()
  await until(() => host.open.size === 0)
})

test('a large picture asks for a preview, which is served until the picture changes', async () => {
  const { host, downloads, ...rig } = await startRig()
  rig.see('meta:1', { thumbnail: [host.link(png('old', 100_000))] })
  await bytesOf(rig.serve('meta:1', 'preview'))
  expect(rig.events).toEqual([['preview.wanted', { key: 'meta:1' }]])
  const store = (bytes: Buffer) =>
    downloads.operations['previews.store']({ key: 'meta:1', bytes: new Uint8Array(bytes) })
  await expect(store(Buffer.from('<html>'))).rejects.toThrow('must be a picture')
  await store(png('preview'))
  expect(await bytesOf(rig.serve('meta:1', 'preview'))).toEqual(png('preview'))
  rig.see('meta:1', { picture: [host.link(png('new'))] })
  expect(await bytesOf(rig.serve('meta:1', 'preview'))).toEqual(png('new'))
})

test('the cache keeps to its limit, sparing what was seen last and the previews of kept ads', async () => {
  const { host, downloads, ...rig } = await startRig()
  const { operations } = downloads
  operations['cache.setLimit']({ bytes: 2 ** 20 })
  for (const key of adKeys(8)) rig.see(key, { picture: [host.link(png(key, 300_000))] })
  await bytesOf(rig.serve('meta:0', 'preview'))
  await operations['previews.store']({ key: 'meta:0', bytes: new Uint8Array(png('preview')) })
  await rig.want('kept', ['meta:0'])
  await until(() => rig.isOver('kept'))
  for (const key of adKeys(7, 1)) await bytesOf(rig.serve(key, 'picture'))
  host.stop()
  expect(operations['cache.usage'](undefined)).toMatchObject({ pictureBytes: 3 * png('x', 300_000).length })
  expect(await bytesOf(rig.serve('meta:0', 'preview'))).toEqual(png('preview'))
  expect(await bytesOf(rig.serve('meta:7', 'picture'))).toHaveLength(png('x', 300_000).length)
  expect((await rig.serve('meta:1', 'picture')).status).toBe(502)
  expect(await operations['cache.clear'](undefined)).toMatchObject({ pictureBytes: 0, previewBytes: 0 })
  expect(await bytesOf(rig.serve('meta:0', 'preview'))).toHaveLength(png('x', 300_000).length)
})
