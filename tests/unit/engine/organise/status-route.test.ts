import fc from 'fast-check'
import { expect, test } from 'vitest'
import { AppError } from '@contract/failure'
import { askForStatus, mostRequests } from '@renderer/engine/organise/status-route'
import { meteredCount } from '../../../support/sandbox'
import { connectToSandbox } from '../../api/connect'

async function refresh(pick, options = {}) {
  const { sandbox, ask } = await connectToSandbox(options)
  const chosen = pick(sandbox.truth())
  const statuses = new Map()
  const send = ({ endpoint, params }) => ask(endpoint, params)
  await askForStatus(
    chosen.map(({ key, platform, id, brandId, startedAt }) => ({
      key,
      source: platform,
      id,
      brand: brandId,
      startedAt,
    })),
    { list: send, one: send, answered: (key, fresh) => statuses.set(key, fresh ? fresh.status : 'gone') },
  )
  return { chosen, statuses, requests: meteredCount(sandbox) }
}

const onMeta = (ads) => ads.filter(({ platform }) => platform === 'meta')

test('a hundred ads of many brands, running or not, take a few pages of one list', async () => {
  const { chosen, statuses, requests } = await refresh(
    (ads) =>
      onMeta(ads)
        .filter((_, n) => n % 2)
        .slice(0, 100),
    { rows: 'recorded' },
  )
  expect(new Set(chosen.map(({ active }) => active)).size).toBe(2)
  for (const { key, active } of chosen) expect(statuses.get(key) === 'active', key).toBe(active)
  expect(requests).toBeLessThanOrEqual(4)
})

test('two ads take a request each, and one that the catalogue lacks is reported', async () => {
  const gone = { key: 'tiktok:1', platform: 'tiktok', id: '1', brandId: 'gone.example' }
  const { statuses, requests } = await refresh((ads) => [onMeta(ads)[0], gone])
  expect([statuses.size, statuses.get(gone.key), requests]).toEqual([2, 'gone', 2])
})

test('whatever the lists hold, every ad is answered once and the cost that was shown is never passed', async () => {
  const ad = fc.record({ brand: fc.nat(6), place: fc.option(fc.nat(3000), { nil: undefined }) })
  await fc.assert(
    fc.asyncProperty(fc.array(ad, { maxLength: 60, size: 'max' }), fc.nat(12_000), async (drawn, total) => {
      const ads = drawn.map(({ brand, place }, id) => ({
        key: `meta:${id}`,
        source: 'meta',
        id,
        brand: `b${brand}`,
        place,
      }))
      const answered = []
      let requests = 0
      await askForStatus(ads, {
        list: async ({ params: { brand_ids, page } }) => {
          requests++
          const listed = ads.filter(
            ({ brand, place }) => brand_ids.includes(brand) && Math.ceil(place / 100) === page,
          )
          return { ads: listed, paging: { total, more: page * 100 < total } }
        },
        one: async () => {
          requests++
          throw new AppError('ad_not_found', 'Gone.')
        },
        answered: (key) => answered.push(key),
      })
      expect(answered.toSorted()).toEqual(ads.map(({ key }) => key).toSorted())
      expect(requests).toBeLessThanOrEqual(mostRequests(ads.length))
    }),
    { seed: 6, numRuns: 300 },
  )
})
