import { expect, test, vi } from 'vitest'
import { adKeys, beginning, day, fakeClock, file, hurryUntil, mp4, png, startRig, status, until } from './rig'

test('the best files are kept byte for byte, under the extension that their bytes show', async () => {
  const { host, ...rig } = await startRig()
  const transcript = Buffer.from('{"segments":[]}')
  for (const key of ['meta:1', 'meta:2'])
    rig.see(key, {
      picture: [host.link(png('original')), host.link(png('resized'))],
      thumbnail: [host.link(png('tiny'))],
      hdVideo: [host.link(mp4('hd'))],
      sdVideo: [host.link(mp4('sd'))],
      transcript: [host.link(transcript)],
    })
  await rig.want('kept', ['meta:1'], ['picture', 'video', 'transcript'])
  await rig.want('kept', ['meta:2'], ['video'], { quality: 'sd' })
  await until(() => rig.isOver('kept'))
  rig.expectKept('meta:1', 'picture', png('original'))
  rig.expectKept('meta:1', 'video', mp4('hd'))
  rig.expectKept('meta:1', 'transcript', transcript)
  rig.expectKept('meta:2', 'video', mp4('sd'))
  expect(rig.library.findFile('meta:1', 'picture')!.path).toMatch(/\.png$/)
  expect(host.requests.map(({ headers }) => Object.keys(headers))).toEqual(
    Array(4).fill(['host', 'connection']),
  )
})

test('a dead link falls back down the list, and a poorer twin row erases nothing', async () => {
  const { host, ...rig } = await startRig()
  rig.see('meta:1', { picture: [host.link(status(404)), host.link(png('resized'))] })
  rig.see('meta:1', { thumbnail: [host.link(png('tiny'))] })
  await rig.want('bulk', ['meta:1'])
  await until(() => rig.isOver('bulk'))
  rig.expectKept('meta:1', 'picture', png('resized'))
})

test('a thumbnail is kept when nothing else exists, until a real picture turns up', async () => {
  const { host, ...rig } = await startRig()
  rig.see('meta:1', { thumbnail: [host.link(png('tiny'))] })
  await rig.want('kept', ['meta:1'])
  await until(() => rig.isOver('kept'))
  rig.expectKept('meta:1', 'picture', png('tiny'))
  rig.see('meta:1', { picture: [host.link(png('full'))] })
  await until(() => rig.isOver('background'))
  rig.expectKept('meta:1', 'picture', png('full'))
})

test('links nearest to expiry go first, over no more than 50 connections', async () => {
  fakeClock()
  const { host, ...rig } = await startRig()
  const asked = new Set<string>()
  const see = (key: string) => rig.see(key, { picture: [host.link(() => asked.add(key))] })
  adKeys(50, 30).forEach(see)
  vi.setSystemTime(Date.now() + day)
  adKeys(30).forEach(see)
  await rig.want('bulk', adKeys(80))
  await until(() => asked.size >= 50 && rig.events.length > 0)
  expect(asked).toEqual(new Set(adKeys(50, 30)))
})

test('an ad kept by hand, or on screen, does not wait for a job that holds every connection', async () => {
  const { host, ...rig } = await startRig()
  for (const key of adKeys(60))
    rig.see(key, { picture: [host.link(beginning(png(key), 100, 'fall silent'))] })
  await rig.want('bulk', adKeys(60))
  await until(() => host.open.size === 50)
  for (const key of ['meta:kept', 'meta:shown']) rig.see(key, { picture: [host.link(png(key))] })
  await rig.want('kept', ['meta:kept'])
  await rig.want('bulk', ['meta:shown'])
  rig.downloads.operations['downloads.visible']({ keys: ['meta:shown'] })
  await until(() => rig.isOver('kept') && rig.job('bulk').done === 1)
  rig.expectKept('meta:shown', 'picture', png('meta:shown'))
  expect(rig.problems()).toEqual([])
})

test('after a 429 fewer connections are used, and no attempt is used up', async () => {
  fakeClock()
  const { host, ...rig } = await startRig()
  const held = []
  const hold = (...exchange) => held.push(exchange)
  for (const key of adKeys(50)) rig.see(key, { picture: [host.link(hold)] })
  await rig.want('bulk', adKeys(50))
  await until(() => held.length === 50)
  for (const [response] of held.splice(0)) response.writeHead(429).end()
  await hurryUntil(() => held.length > 0)
  await vi.advanceTimersByTimeAsync(3000)
  expect(held.length).toBeLessThanOrEqual(25)
  rig.control('bulk', 'cancel')

  rig.see('meta:busy', { picture: [host.link(...Array(8).fill(status(429)), png('at last'))] })
  await rig.want('kept', ['meta:busy'])
  await hurryUntil(() => rig.isOver('kept'))
  rig.expectKept('meta:busy', 'picture', png('at last'))
})

test('a paused job stays paused across a restart, and a finished one stays until it is dismissed', async () => {
  const rig = await startRig()
  for (const key of adKeys(5)) rig.see(key, { picture: [rig.host.link(png(key))] })
  await rig.want('kept', ['meta:0'])
  await until(() => rig.isOver('kept'))
  rig.control('bulk', 'pause')
  await rig.want('bulk', [...adKeys(5), 'meta:4'])
  await rig.restart()
  await rig.want('background', adKeys(5))
  await rig.want('kept', ['meta:1'])
  await until(() => rig.job('bulk').done === 2)
  expect(rig.job('bulk')).toMatchObject({ total: 5, paused: true })
  expect(rig.host.requests).toHaveLength(2)
  rig.control('bulk', 'resume')
  await until(() => rig.isOver('bulk'))
  await rig.restart()
  expect(rig.job('bulk')).toMatchObject({ total: 5, done: 5, bytes: 5 * png('x').length })
  rig.control('bulk', 'cancel')
  expect(rig.job('bulk')).toBeUndefined()
})

test('cancelling one job leaves an ad that another job wants, and trashing takes it out of all', async () => {
  const rig = await startRig()
  for (const key of adKeys(3)) rig.see(key, { picture: [rig.host.link(png(key))] })
  rig.connected = false
  await rig.want('first', adKeys(2))
  await rig.want('second', adKeys(3))
  expect(rig.downloads.state().stalled?.message).toContain('connect your account')
  rig.control('second', 'cancel')
  rig.downloads.operations['downloads.drop']({ keys: ['meta:1'] })
  rig.connected = true
  rig.downloads.wake()
  await until(() => rig.isOver('first'))
  expect(rig.job('first')).toMatchObject({ total: 1, done: 1 })
  expect(rig.host.requests).toHaveLength(1)
})

test('under 2 GB free, only what the user asked for is downloaded', async () => {
  const rig = await startRig()
  rig.library.freeBytes = async () => 1.5 * 2 ** 30
  for (const key of adKeys(2)) rig.see(key, { picture: [rig.host.link(png(key))] })
  await rig.want('background', ['meta:0'])
  await rig.want('kept', ['meta:1'])
  await until(() => rig.isOver('kept'))
  expect(rig.downloads.state()).toMatchObject({
    stalled: { reason: 'disk' },
    jobs: { background: { done: 0 } },
  })
  rig.library.freeBytes = async () => 3 * 2 ** 30
  rig.downloads.wake()
  await until(() => rig.job('background').done === 1)
})

test('a service that is not on this computer cannot point downloads at it', async () => {
  const rig = await startRig()
  rig.service.address = 'https://service.invalid'
  rig.see('meta:1', { picture: [rig.host.link(png('local'))] })
  rig.see('meta:2', { picture: [rig.host.link(png('local')).replace('http:', 'https:')] })
  await rig.want('bulk', ['meta:1', 'meta:2'])
  await until(() => rig.isOver('bulk'))
  expect(rig.problems()).toMatchObject(Array(2).fill({ message: expect.stringContaining('unsafe address') }))
  expect(rig.host.requests).toEqual([])
})

test('redirects are followed, but only to addresses that are allowed', async () => {
  const { host, ...rig } = await startRig()
  const redirect = (location: string) => host.link(status(302, '', { location }))
  rig.see('meta:1', { picture: [redirect(host.link(file(png('moved'))))] })
  rig.see('meta:2', { picture: [redirect(host.link(png('other')).replace('http:', 'ftp:'))] })
  await rig.want('bulk', ['meta:1', 'meta:2'])
  await until(() => rig.isOver('bulk'))
  rig.expectKept('meta:1', 'picture', png('moved'))
  expect(rig.problems()).toMatchObject([
    { key: 'meta:2', message: expect.stringContaining('unsafe address') },
  ])
})

test('on a slow line, a job steps aside for an ad that is kept meanwhile, and then goes on', async () => {
  const { host, ...rig } = await startRig()
  for (const key of adKeys(5))
    rig.see(key, { picture: [host.link(beginning(png(key), 100, 'fall silent'), png(key))] })
  await rig.want('bulk', adKeys(5))
  await until(() => host.open.size === 5)
  const kept = png('kept', 50_000)
  let sent = 0
  const trickle = (response) => {
    response.writeHead(200, { 'content-length': kept.length })
    const drip = setInterval(() => {
      const alone = host.open.size === 1
      response.write(kept.subarray(sent, (sent += alone ? kept.length : 10)))
      if (!alone) return
      clearInterval(drip)
      response.end()
    }, 50)
  }
  rig.see('meta:kept', { picture: [host.link(trickle)] })
  await rig.want('kept', ['meta:kept'])
  await until(() => rig.isOver('kept') && rig.isOver('bulk'))
  rig.expectKept('meta:kept', 'picture', kept)
  for (const key of adKeys(5)) rig.expectKept(key, 'picture', png(key))
  expect(host.requests.slice(6).map(({ headers }) => headers.range)).toEqual(Array(5).fill('bytes=100-'))
})

test('a job that is cancelled and taken up again has the size of all its files, once each', async () => {
  const rig = await startRig()
  for (const key of adKeys(3)) rig.see(key, { picture: [rig.host.link(png(key))] })
  await rig.want('bulk', adKeys(2))
  await until(() => rig.isOver('bulk'))
  rig.control('bulk', 'cancel')
  await rig.want('bulk', adKeys(3))
  await until(() => rig.isOver('bulk'))
  await rig.want('bulk', adKeys(3))
  expect(rig.job('bulk').bytes).toBe(Buffer.concat(adKeys(3).map((key) => png(key))).length)
})

test('a job is not held up by a paused one that wants the same ads, and both have their size', async () => {
  const rig = await startRig()
  const keys = adKeys(4)
  for (const key of keys) rig.see(key, { picture: [rig.host.link(png(key))] })
  rig.connected = false
  rig.control('kept', 'pause')
  await rig.want('kept', ['meta:0'])
  await rig.want('first', adKeys(2))
  await rig.want('second', adKeys(3))
  await rig.want('third', keys)
  for (const job of ['second', 'third']) rig.control(job, 'pause')
  rig.connected = true
  rig.downloads.wake()
  await until(() => rig.isOver('first'))
  expect(rig.host.requests).toHaveLength(2)
  rig.control('second', 'resume')
  await until(() => rig.isOver('second'))
  expect(rig.host.requests).toHaveLength(3)
  expect(['first', 'second', 'third'].map((job) => rig.job(job).bytes / png('x').length)).toEqual([2, 3, 3])
})

test.each([
  ['SD, then HD', 'sd', undefined, 'resume', 'hd'],
  ['HD, then SD', undefined, 'sd', 'resume', 'hd'],
  ['HD that is paused, then SD', undefined, 'sd', 'pause', 'sd'],
])('a video that two jobs want in %s comes in the right size', async (_, first, second, action, kept) => {
  const { host, ...rig } = await startRig()
  rig.see('meta:1', { hdVideo: [host.link(mp4('hd'))], sdVideo: [host.link(mp4('sd'))] })
  rig.control('first', action)
  await Promise.all([
    rig.want('first', ['meta:1'], ['video'], { quality: first }),
    rig.want('second', ['meta:1'], ['video'], { quality: second }),
  ])
  await until(() => rig.isOver('second'))
  rig.expectKept('meta:1', 'video', mp4(kept))
})
