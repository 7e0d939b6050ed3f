import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { AppError } from '@contract/failure'
import { readReply } from '@main/api/read/reply'
import { prepare, toHttp } from '@main/api/request'
import { keepSteps, listAll, listingOf } from '@renderer/engine/jobs/paging'
import { inProcessSandbox, meteredCount } from '../../../support/sandbox'

function serviceOf(options) {
  const sandbox = inProcessSandbox(options)
  sandbox.behaviour.rateLimits = false
  const ask = async (asked) => {
    const call = prepare({ ...asked, params: { ...asked.params, fields: ['id'] } })
    const response = await sandbox.fetch(toHttp(call).path, { headers: { 'x-api-key': sandbox.key } })
    return readReply(call, await response.json(), Date.now(), new Set()).reply
  }
  return { sandbox, ask }
}

/** A service whose list is an array, for catalogues that the sandbox does not have. */
function listService(rows, onAsk = () => {}) {
  const within = (value, min, max) =>
    (min === undefined && max === undefined) ||
    (value >= Number(min ?? -Infinity) && value <= Number(max ?? Infinity))
  const ask = async (call) => {
    const { page, ...asked } = prepare(call).params
    onAsk(page)
    const matching = rows.filter(
      ({ started, video, words }) =>
        within(started, asked.ad_started_from, asked.ad_started_to) &&
        within(words, asked.copy_word_count_min, asked.copy_word_count_max) &&
        within(
          undefined,
          asked.monthly_visits_min ?? asked.product_count_min,
          asked.monthly_visits_max ?? asked.product_count_max,
        ) &&
        asked.status !== 'inactive' &&
        asked.country_code === undefined &&
        (asked.is_video ?? video) === video,
    )
    const ads = matching.slice((page - 1) * 100, page * 100)
    const total = matching.length
    return { ads, paging: { page, total, rows: ads.length, more: page < 100 && page * 100 < total } }
  }
  return ask
}

const rowsOf = (count, row = () => ({})) =>
  Array.from({ length: count }, (_, index) => ({ key: `meta:${index}`, video: false, ...row(index) }))
const search = (params = {}, endpoint = 'meta.search') => ({ endpoint, params })
const daysAgo = (days) => Math.floor(Date.now() / 1000) - days * 86_400

async function collect(ask, listing, known = new Set()) {
  const keys = []
  let rest = listing
  for await (const step of listAll({ ask, now: Date.now, known }, listing)) {
    keys.push(...step.ads.map(({ key }) => key))
    rest = step.rest
  }
  return { keys, ...rest }
}

describe('against the sandbox', () => {
  test('a search of 25,000 results is fetched whole, each ad once, for little more than 250 requests', async () => {
    const { sandbox, ask } = serviceOf({ brands: 200, ads: 35_800 })
    const truth = sandbox.truth().filter(({ platform }) => platform === 'meta')
    expect(truth.length).toBeGreaterThanOrEqual(25_000)

    const { keys, outOfReach } = await collect(ask, listingOf([search({ sort_by: 'eu_total_spend' })]))
    expect(keys.toSorted()).toEqual(truth.map(({ key }) => key).toSorted())
    expect(outOfReach).toBe(0)
    expect(meteredCount(sandbox)).toBeLessThanOrEqual(Math.ceil(truth.length / 100) + 16)
  }, 120_000)

  test.each(['meta', 'tiktok', 'instagram'])(
    'a %s list under the cap costs a request per 100 ads',
    async (platform) => {
      const { sandbox, ask } = serviceOf({ ads: 1500 })
      const count = sandbox.truth().filter((ad) => ad.platform === platform).length
      const { keys } = await collect(ask, listingOf([search({}, `${platform}.search`)]))
      expect(new Set(keys).size).toBe(count)
      expect(meteredCount(sandbox)).toBe(Math.ceil(count / 100))
    },
  )

  test('the top 250 are those of the user’s order and cost three requests', async () => {
    const { sandbox, ask } = serviceOf({ ads: 1500 })
    const call = search({ sort_by: 'total_active_time' })
    const { keys } = await collect(ask, { stretches: [{ call, pages: 0, wanted: 250 }], outOfReach: 0 })
    expect(meteredCount(sandbox)).toBe(3)
    const pages = await Promise.all([1, 2, 3].map((page) => ask(search({ ...call.params, page }))))
    expect(keys).toEqual(pages.flatMap(({ ads }) => ads.map(({ key }) => key)).slice(0, 250))
  })

  test('an ad that is listed under two of a shop’s domains comes once', async () => {
    const { sandbox, ask } = serviceOf({ ads: 1500, rows: 'recorded' })
    const { keys } = await collect(ask, listingOf([search()]))
    const truth = sandbox.truth().filter(({ platform }) => platform === 'meta')
    expect(keys.toSorted()).toEqual(truth.map(({ key }) => key).toSorted())
  })
})

describe('past the cap', () => {
  const whole = async (rows, call) => {
    const { keys, outOfReach } = await collect(listService(rows), listingOf([call]))
    return { ads: keys.length, distinct: new Set(keys).size, outOfReach }
  }
  const ofBrand = (platform) => search({ brand_id: 'acme.com', platform }, `${platform}.brandAds`)

  test('ads with no start date are not lost to a split by date', async () => {
    const rows = rowsOf(15_000, (at) => ({
      started: at % 50 ? daysAgo(at % 900) : undefined,
      video: at % 2 === 0,
    }))
    expect(await whole(rows, search())).toEqual({ ads: 15_000, distinct: 15_000, outOfReach: 0 })
  })

  test('one brand’s 12,000 pictures of a single day are split by another filter', async () => {
    const rows = rowsOf(12_000, (at) => ({ started: daysAgo(40), words: at % 300 }))
    expect(await whole(rows, ofBrand('meta'))).toEqual({ ads: 12_000, distinct: 12_000, outOfReach: 0 })
  })

  test('what no filter of the platform divides is counted as out of reach', async () => {
    const rows = rowsOf(13_400, (at) => ({ video: at >= 400 }))
    expect(await whole(rows, ofBrand('tiktok'))).toEqual({ ads: 10_400, distinct: 10_400, outOfReach: 3000 })
  })

  test('a list capped per brand is never split by date, which would let more ads in', async () => {
    const calls = []
    const ask = listService(rowsOf(10_500, (at) => ({ started: daysAgo(at % 900) })))
    await collect((call) => (calls.push(call), ask(call)), listingOf([search({ max_ads_per_brand: 5 })]))
    expect(calls.filter(({ params }) => params.ad_started_from ?? params.is_video)).toEqual([])
  })
})

describe('a list that changes meanwhile', () => {
  test('gives no duplicates when new ads push the others down', async () => {
    const rows = rowsOf(950)
    const ask = listService(rows, (page) => rows.unshift({ key: `meta:new-${page}`, video: false }))
    const { keys } = await collect(ask, listingOf([search()]))
    expect(new Set(keys).size).toBe(keys.length)
    expect(keys).toEqual(expect.arrayContaining(rowsOf(950).map(({ key }) => key)))
  })

  test('misses nothing when ads that stop pull the others up', async () => {
    const rows = rowsOf(950)
    const ask = listService(rows, (page) => page === 5 && rows.length === 950 && rows.splice(0, 130))
    expect((await collect(ask, listingOf([search()]))).keys).toHaveLength(950)
  })
})

test('a listing that fails at any requests goes on from its stored state and gives each ad once', async () => {
  const rows = rowsOf(10_300, (at) => ({ started: daysAgo(at % 700) }))
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.nat(110), { minLength: 1, maxLength: 8 }), async (failing) => {
      let requests = 0
      const ask = listService(rows, () => {
        if (failing.includes(requests++)) throw new AppError('unreachable', 'Offline')
      })
      const keys = []
      let stored = JSON.stringify(listingOf([search()]))
      while (JSON.parse(stored).stretches.length > 0) {
        try {
          for await (const { ads, rest } of listAll(
            { ask, now: Date.now, known: new Set(keys) },
            JSON.parse(stored),
          )) {
            keys.push(...ads.map(({ key }) => key))
            stored = JSON.stringify(rest)
          }
        } catch (error) {
          expect(error.code).toBe('unreachable')
        }
      }
      expect([keys.length, new Set(keys).size]).toEqual([10_300, 10_300])
    }),
    { seed: 7, numRuns: 6 },
  )
})

test('pages that arrive while one is being kept are kept together, also when the listing then fails', async () => {
  const disk = Promise.withResolvers()
  async function* steps() {
    for (const page of [1, 2, 3]) yield { ads: [page], rest: page } as never
    disk.resolve(undefined)
    throw new Error('offline')
  }
  const kept: unknown[] = []
  const keeping = keepSteps(steps(), (step) => disk.promise.then(() => void kept.push(step)))
  await expect(keeping).rejects.toThrow('offline')
  expect(kept).toEqual([
    { ads: [1], rest: 1 },
    { ads: [2, 3], rest: 3 },
  ])
})
