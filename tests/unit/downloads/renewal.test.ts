import { rmSync } from 'node:fs'
import fc from 'fast-check'
import { request } from 'undici'
import { expect, test, vi } from 'vitest'
import { AppError } from '@contract/failure'
import {
  adKeys,
  day,
  expired,
  fakeClock,
  file,
  hurryUntil,
  linksOf,
  mp4,
  png,
  startRig,
  status,
  until,
} from './rig'

const page = (number: number) => ({ endpoint: 'meta.search', params: { page: number, seed: 'same' } })

/** A catalogue of one brand's ads, whose links can be made to expire and whose lists can be changed. */
async function startCatalogue(size: number) {
  const rig = await startRig()
  const catalogue = {
    listed: adKeys(size),
    ofBrand: adKeys(size),
    videos: [] as string[],
    era: 0,
    stale: false,
  }
  const link = (bytes: Buffer, era = catalogue.era) =>
    rig.host.link((...exchange) =>
      (era < catalogue.era || catalogue.stale ? expired : file(bytes))(...exchange),
    )
  const answer = async (call) => {
    const { id, page = 1, brand_ids } = call.params
    const all = id ? [`meta:${id}`] : brand_ids ? catalogue.ofBrand : catalogue.listed
    const keys = all.slice(page * 100 - 100, page * 100)
    const links = keys.map((key) =>
      linksOf(key, {
        picture: [link(png(key))],
        hdVideo: catalogue.videos.includes(key) ? [link(mp4(key))] : [],
      }),
    )
    rig.downloads.rememberLinks(links, call)
    const ads = keys.map((key) => ({ key }))
    return id ? ads[0] : { ads, paging: { total: all.length, more: page * 100 < all.length } }
  }
  rig.service.call.mockImplementation(answer)
  for (let number = 1; number <= Math.ceil(size / 100); number++) await answer(page(number))
  const calls = () => rig.service.call.mock.calls.map(([call]) => call)
  return { rig, catalogue, calls }
}

test('200 links that expired while the app was closed are renewed by repeating their two pages', async () => {
  fakeClock()
  const { rig, catalogue, calls } = await startCatalogue(200)
  rig.connected = false
  await rig.want('bulk', adKeys(200))
  await rig.restart(() => {
    vi.setSystemTime(Date.now() + 4 * day)
    catalogue.era++
    rig.connected = true
  })
  await until(() => rig.isOver('bulk'))
  expect(rig.job('bulk')).toMatchObject({ done: 200, failed: 0 })
  expect(calls()).toEqual([page(1), page(2)])
  expect(rig.service.call.mock.calls[0][1]).toMatchObject({ priority: 'job', purpose: 'renewal' })
  expect(rig.events.flatMap(([name, ads]) => (name === 'ads.seen' ? ads : []))).toHaveLength(200)
})

test.each([
  ['ahead, working links cost no request', 4, 0],
  ['behind, expired links are renewed once', -4, 1],
])('with the clock four days %s', async (_, days, requests) => {
  fakeClock()
  const { rig, catalogue, calls } = await startCatalogue(5)
  vi.setSystemTime(Date.now() + days * day)
  catalogue.era += requests
  await rig.want('kept', adKeys(5))
  await until(() => rig.isOver('kept'))
  expect(rig.job('kept').done).toBe(5)
  expect(calls()).toHaveLength(requests)
})

test('links that are expired even when new fail after one renewal, with no loop', async () => {
  const { rig, catalogue, calls } = await startCatalogue(80)
  catalogue.stale = true
  await rig.want('background', adKeys(80))
  await until(() => rig.isOver('background'))
  expect(rig.job('background').failed).toBe(80)
  expect(calls()).toEqual([page(1)])
  expect(rig.service.call.mock.calls[0][1].priority).toBe('background')
})

test('ads that left their list are found by brand, and the last few one by one', async () => {
  const { rig, catalogue, calls } = await startCatalogue(30)
  Object.assign(catalogue, { era: 1, listed: adKeys(10), ofBrand: adKeys(28) })
  await rig.want('bulk', adKeys(30), ['picture'], { brand: 'acme.com' })
  await until(() => rig.isOver('bulk'))
  expect(rig.job('bulk').done).toBe(30)
  expect(calls().map(({ params }) => params.brand_ids ?? params.id ?? params.page)).toEqual([
    1,
    ['acme.com'],
    '28',
    '29',
  ])
})

test('when the links were lost, a long brand list is left as soon as single requests are cheaper', async () => {
  const { rig, catalogue, calls } = await startCatalogue(4)
  catalogue.ofBrand = adKeys(5000, 100)
  await rig.restart(() => rmSync(rig.profile, { recursive: true }))
  await rig.want('background', adKeys(4), ['picture'], { brand: 'acme.com' })
  await until(() => rig.isOver('background'))
  expect(rig.job('background').done).toBe(4)
  expect(calls().map(({ endpoint }) => endpoint)).toEqual(['meta.search', ...Array(4).fill('meta.ad')])
})

test.each(['link', 'response'])('the last resort for an ad kept by hand may give a %s', async (form) => {
  const { rig, catalogue } = await startCatalogue(1)
  catalogue.stale = true
  const link = rig.host.link(png('direct'))
  rig.service.download.mockImplementation(async () =>
    form === 'link' ? { link } : { response: await request(link, { dispatcher: rig.dispatcher }) },
  )
  await rig.want('kept', ['meta:0'])
  await until(() => rig.isOver('kept'))
  rig.expectKept('meta:0', 'picture', png('direct'))
  expect(rig.service.download.mock.calls).toMatchObject([
    [{ params: { media: 'image' } }, { priority: 'user' }],
  ])
})

test('an ad that the service no longer has fails with that reason, and is not paid for again at start', async () => {
  const { rig, calls } = await startCatalogue(0)
  rig.service.call.mockRejectedValue(new AppError('ad_not_found', 'Not found'))
  await rig.want('background', ['meta:9'], ['picture', 'video'])
  await until(() => rig.isOver('background'))
  await rig.restart()
  await rig.want('background', ['meta:9'], ['picture', 'video'])
  expect(rig.problems()).toMatchObject(Array(2).fill({ message: expect.stringContaining('no longer has') }))
  expect(calls()).toHaveLength(1)
})

test('a job that is out of quota says so, and goes on after the reset', async () => {
  fakeClock()
  const { rig, catalogue, calls } = await startCatalogue(3)
  catalogue.era++
  rig.service.call.mockRejectedValueOnce(
    new AppError('quota_exceeded', 'Used up', { resetsAt: Date.now() + 600_000 }),
  )
  await rig.want('bulk', adKeys(3))
  await until(() => rig.downloads.state().stalled)
  expect(rig.downloads.state().stalled).toEqual({
    reason: 'quota',
    message: expect.stringContaining('midnight'),
  })
  await vi.advanceTimersByTimeAsync(500_000)
  expect(calls()).toHaveLength(1)
  await vi.advanceTimersByTimeAsync(101_000)
  await until(() => rig.job('bulk').done === 3)
})

test('a video that is not there yet keeps its cover, costs nothing now, and comes later', async () => {
  fakeClock()
  const { rig, catalogue, calls } = await startCatalogue(2)
  await rig.want('bulk', adKeys(2), ['picture', 'video'])
  await until(() => rig.isOver('bulk'))
  rig.expectKept('meta:0', 'picture', png('meta:0'))
  expect(rig.problems()).toMatchObject(Array(2).fill({ role: 'video', kind: 'deferred' }))
  expect(calls()).toEqual([])

  rig.see('meta:0', { sdVideo: [rig.host.link(mp4('in passing'))] })
  await until(() => rig.job('bulk').done === 1)
  rig.control('bulk', 'cancel')
  catalogue.videos.push('meta:1')
  await rig.restart(() => vi.setSystemTime(Date.now() + day))
  await hurryUntil(() => rig.library.findFile('meta:1', 'video'))
  expect(rig.service.call.mock.calls).toMatchObject([[page(1), { priority: 'background' }]])
})

test('whatever the service and its host answer, renewal ends within four requests for a file', async () => {
  fakeClock()
  const rig = await startRig()
  const answers = { whole: file(png('whole')), expired, missing: status(404) }
  const offer = fc.record({
    kind: fc.constantFrom('picture', 'thumbnail', 'hdVideo', 'transcript'),
    answer: fc.constantFrom('whole', 'expired', 'missing', 'absent', 'refused'),
  })
  const story = fc.record({
    job: fc.constantFrom('kept', 'bulk', 'background'),
    role: fc.constantFrom('picture', 'video'),
    offers: fc.array(offer, { minLength: 1, maxLength: 3 }),
  })
  let ads = 0
  await fc.assert(
    fc.asyncProperty(story, async ({ job, role, offers }) => {
      const key = `meta:${ads++}`
      let replies = 0
      const reply = async (call) => {
        const { kind, answer } = offers[Math.min(replies++, offers.length - 1)]!
        if (answer === 'refused') throw new AppError('validation_error', 'Refused')
        if (answer === 'absent' && call.params.id) throw new AppError('ad_not_found', 'Not found')
        if (answer === 'absent') return { ads: [] }
        const link = rig.host.link(answers[answer])
        if (call.params.media) return { link }
        rig.downloads.rememberLinks([linksOf(key, { [kind]: [link] })], call)
        return { key, ads: [{ key }] }
      }
      rig.service.call.mockImplementation(reply)
      rig.service.download.mockImplementation(reply)
      await reply(page(ads)).catch(() => undefined)
      await rig.want(job, [key], [role])
      await hurryUntil(() => rig.isOver(job) || replies > 5)
      expect(replies).toBeLessThanOrEqual(5)
    }),
    { seed: 2, numRuns: 60 },
  )
})
