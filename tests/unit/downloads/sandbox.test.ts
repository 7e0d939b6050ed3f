import { expect, onTestFinished, test } from 'vitest'
import { createService } from '@main/api/client'
import { meteredCount, startTestSandbox } from '../../support/sandbox'
import { startRig, until } from './rig'

test.each(['specified', 'recorded'] as const)(
  'a page of %s rows is kept at its best four days later, for one request, and one per pictureless row on a retry',
  async (rows) => {
    const sandbox = await startTestSandbox({ rows, brands: 10, ads: 200 })
    onTestFinished(() => sandbox.close())
    sandbox.behaviour.rateLimits = false
    const rig = await startRig()
    const service = createService({
      address: sandbox.url,
      key: sandbox.key,
      dispatcher: rig.dispatcher,
      profile: rig.profile,
      onLinks: (links, call) => rig.downloads.rememberLinks(links, call),
      onState() {},
    })
    onTestFinished(() => service.close())
    rig.service = service as never
    const { ads } = await service.call(
      { endpoint: 'meta.search', params: { sort_by: 'start_date', sort_order: 'asc', page_size: 100 } },
      { priority: 'user', purpose: 'search' },
    )
    sandbox.advance(4 * 24 * 60 * 60 * 1000)
    const truth = new Map(sandbox.truth().map((ad) => [ad.key, ad]))
    await rig.downloads.operations['downloads.want']({
      job: 'bulk',
      wants: ads.map(({ key, brands, format }) => ({
        key,
        brand: brands[0],
        roles: format === 'video' ? ['picture', 'video'] : ['picture'],
      })),
    })
    await until(() => rig.isOver('bulk'))
    expect(meteredCount(sandbox)).toBe(2)
    await rig.downloads.operations['downloads.control']({ job: 'bulk', action: 'retry' })
    await until(() => rig.isOver('bulk'))
    for (const { key } of ads) {
      const { picture, video } = truth.get(key)!
      rig.expectKept(key, 'picture', sandbox.bytesOf({ key, rendition: picture }))
      if (video) rig.expectKept(key, 'video', sandbox.bytesOf({ key, rendition: video }))
    }
    const pictureless = sandbox.requests.filter(({ endpoint }) => endpoint === 'meta.ad').length
    expect(pictureless > 0).toBe(rows === 'recorded')
    expect(pictureless).toBeLessThan(6)
    expect(meteredCount(sandbox)).toBe(2 + pictureless)
  },
)
