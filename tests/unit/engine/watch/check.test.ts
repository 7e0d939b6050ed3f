import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { dueSubjects, estimateCost } from '@renderer/engine/watch/schedule'
import { trueChanges } from '../../../support/watch'
import { createWatcher, day, keysOf } from './watcher'

const reported = (digest) =>
  Object.fromEntries(Object.entries(digest).map(([kind, rows]) => [kind, keysOf(rows)]))
const nothing = { launched: [], stopped: [], scaling: [], lasting: [] }

async function afterBaseline(options = {}) {
  const watcher = await createWatcher(options)
  watcher.watchBrands(watcher.brands)
  await watcher.check()
  return { watcher, sandbox: watcher.sandbox, before: watcher.ads() }
}

describe.each(['specified', 'recorded'])('with %s rows', (rows) => {
  test('the first check reports nothing, and after a week each brand’s digest equals its true changes', async () => {
    const { watcher, sandbox, before } = await afterBaseline({ rows })
    expect(reported(watcher.digest())).toEqual(nothing)

    sandbox.advance(7 * day)
    await watcher.check()
    await watcher.check()
    const after = watcher.ads()
    for (const brand of watcher.brands) {
      const own = after.filter(({ brandId }) => brandId === brand)
      expect(reported(watcher.digest(brand)), brand).toEqual(trueChanges(before, own))
    }
    const { launched, stopped, scaling, lasting } = watcher.digest()
    expect(Math.min(...[launched, stopped, scaling, lasting].map(({ length }) => length))).toBeGreaterThan(1)
    expect(launched.filter((row) => row.stoppedAt).length).toBeGreaterThan(0)
    const signs = scaling.flatMap((row) => row.signs)
    expect(signs.find(({ figure }) => figure === 'duplicates')).toBeDefined()
    const { from, to } = signs.find(({ figure }) => figure === 'dailyReach')
    expect(to / from).toBeCloseTo(3, 1)
  })

  test('an ad that only leaves a search has not stopped, and an old ad that enters it is new', async () => {
    const watcher = await createWatcher({ rows })
    const range = {
      status: 'active',
      spend_min: 1000,
      spend_max: 4000,
      sort_by: 'scaler',
      max_ads_per_brand: 1,
    }
    watcher.watchSearch('mid', range)
    const matches = () =>
      keysOf(
        watcher
          .ads()
          .filter(({ active, figures: f }) => active && f.eu_total_spend >= 1000 && f.eu_total_spend <= 4000),
      )
    await watcher.check()
    const before = matches()
    watcher.sandbox.advance(7 * day)
    for (let checks = 0; checks < 3; checks++) await watcher.check()

    const running = new Set(keysOf(watcher.ads().filter(({ active }) => active)))
    const { launched, stopped } = reported(watcher.digest())
    expect(before.filter((key) => running.has(key) && !matches().includes(key)).length).toBeGreaterThan(0)
    expect(stopped.length).toBeGreaterThan(0)
    expect(stopped.filter((key) => running.has(key))).toEqual([])
    expect(launched).toEqual(matches().filter((key) => !before.includes(key)))
  })
})

test('50 brands with 2,000 running ads cost about 20 requests, and a day rewrites few of their rows', async () => {
  const { watcher, sandbox, before } = await afterBaseline({ brands: 50, ads: 12_000 })
  const running = before.filter(({ active }) => active).length
  const estimate = estimateCost([...watcher.subjects.values()])
  sandbox.advance(day)
  watcher.written = 0
  const { requests } = await watcher.check()

  expect(running).toBeGreaterThan(1900)
  expect(requests).toBeLessThanOrEqual(Math.min(estimate, Math.ceil(running / 100) + 5))
  expect(watcher.written).toBeLessThan(running / 5)
})

const faults = {
  'a page comes short': (reply, { page }) => page === 2 && reply.data.splice(40),
  'the last pages are empty': (reply, { page }) => page > 1 && reply.data.splice(0),
  'a row is unreadable': (reply) => reply.data.splice(3, 1, { id: null }),
  'the list shifts between pages': (reply) => reply.data.splice(0, 1, reply.data[1]),
  'the service lists nothing at all': (reply) => Object.assign(reply, { data: [], pagination: { total: 0 } }),
}

test.each(Object.keys(faults))('no ad is reported stopped when %s, however often', async (fault) => {
  const { watcher } = await afterBaseline({ ads: 1200 })
  watcher.tamper = faults[fault]
  for (let checks = 0; checks < 2; checks++) await watcher.check()
  expect(reported(watcher.digest())).toEqual(nothing)
  expect([...watcher.subjects.values()].every(({ state }) => state.problem)).toBe(true)
})

test('whichever requests fail or come short over some weeks, no stop is false and no launch is lost', async () => {
  const step = fc.record({ days: fc.integer({ min: 0, max: 6 }), request: fc.nat(5), fails: fc.boolean() })
  const story = fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 4 }), async (steps) => {
    const { watcher, sandbox, before } = await afterBaseline({ brands: 4, ads: 700, rows: 'recorded' })
    for (const { days, request, fails } of steps) {
      sandbox.advance(days * day)
      let made = 0
      if (fails) sandbox.inject({ fault: 500, when: () => made++ === request })
      else
        watcher.tamper = (reply, { status }) =>
          status === 'active' && made++ === request && reply.data.splice(9)
      await watcher.check().catch((error) => expect(error.code).toBe('internal_error'))
      sandbox.clearFaults()
      watcher.tamper = undefined
      const { stopped } = trueChanges(before, watcher.ads())
      expect(stopped).toEqual(expect.arrayContaining(keysOf(watcher.digest().stopped)))
    }
    await watcher.check()
    await watcher.check()
    const { launched, stopped } = trueChanges(before, watcher.ads())
    expect(reported(watcher.digest())).toMatchObject({ launched, stopped })
  })
  await fc.assert(story, { seed: 7, numRuns: 5 })
})

test('an ad that the service drops without a word is stopped after two complete listings, and can come back', async () => {
  const { watcher, before } = await afterBaseline({ ads: 200 })
  const { id, key } = before.find(({ active }) => active)
  watcher.tamper = (reply, { status }) => {
    if (status !== 'active') return
    reply.data = reply.data.filter((row) => row.id !== id)
    reply.pagination.total--
  }
  await watcher.check()
  expect(watcher.digest().stopped).toEqual([])
  await watcher.check()
  expect(watcher.digest().stopped).toMatchObject([{ adKey: key, ended: { evidence: 'absent' } }])
  watcher.tamper = undefined
  await watcher.check()
  expect(reported(watcher.digest())).toEqual(nothing)
})

test('a brand added later has a baseline of its own, and a failed first check is none', async () => {
  const watcher = await createWatcher()
  const [first, ...later] = watcher.brands
  watcher.watchBrands([first])
  await watcher.check()
  watcher.sandbox.advance(7 * day)
  watcher.watchBrands(later)
  watcher.sandbox.inject({ fault: 503, when: ({ url }) => url.includes('page=2') })
  await expect(watcher.check()).rejects.toMatchObject({ code: 'service_unavailable' })
  watcher.sandbox.clearFaults()
  await watcher.check()

  expect(watcher.digest(first).launched.length).toBeGreaterThan(0)
  for (const brand of later) expect(reported(watcher.digest(brand))).toEqual(nothing)
})

test('a brand watched under its country domain gets its ads though they come under the main one', async () => {
  const watcher = await createWatcher({ ads: 400 })
  const [brand, other] = watcher.brands
  watcher.watchBrands([`de.${brand}`, other])
  await watcher.check()
  const running = watcher.ads().filter(({ active, brandId }) => active && brandId === brand)
  expect(keysOf(watcher.rowsOf(`de.${brand}`).filter(({ ended }) => !ended))).toEqual(keysOf(running))
})

test('a small budget is never exceeded, and the brands that it missed go first the next day', async () => {
  const watcher = await createWatcher()
  watcher.watchBrands(watcher.brands)
  for (let days = 0; days < 5; days++) {
    const { requests, unreached } = await watcher.check({ left: 4, whole: 4 })
    expect(requests).toBeLessThanOrEqual(4)
    expect(unreached.length).toBeGreaterThan(0)
    watcher.sandbox.advance(day)
  }
  expect([...watcher.subjects.values()].filter(({ state }) => !state?.seenWhole)).toEqual([])
})

test('a search too wide to read follows its newest ads, and one for "30 days ago" moves with the calendar', async () => {
  const watcher = await createWatcher()
  watcher.watchSearch('wide', {})
  watcher.watchSearch(
    'proven',
    { status: 'active', is_video: true, ad_started_to: '2026-05-02' },
    { rolling: ['ad_started_to'] },
  )
  watcher.watchSearch('posts', {}, { endpoint: 'tiktok.discover' })
  watcher.watchSearch('refused', { languages: [] })
  await watcher.check()
  const before = watcher.sandbox.truth()
  watcher.sandbox.advance(7 * day)
  await watcher.check()

  expect(keysOf(watcher.digest('wide').launched)).toEqual(trueChanges(before, watcher.ads()).launched)
  expect(watcher.subjects.get('wide').state.problem).toMatch(/newest 500/)
  expect(watcher.digest('proven').launched.length).toBeGreaterThan(0)
  const posts = (ads) => ads.filter(({ platform }) => platform === 'tiktok').length
  expect(watcher.digest('posts').launched).toHaveLength(posts(watcher.sandbox.truth()) - posts(before))
  expect(watcher.subjects.get('refused').state.problem).toMatch(/languages/)
})

test('checks fall due on schedule, together, and also after the clock is put back', () => {
  const now = 100 * day
  const due = (everyHours, ...ages) => {
    const subjects = ages.map((age) => ({ age, state: age && { checkedAt: now - age * day } }))
    return dueSubjects(subjects, { everyHours }, now).map(({ age }) => age)
  }
  expect(due(24, 0.9, 0.2)).toEqual([])
  expect(due(24, 1, 0.6, 0.2)).toEqual([1, 0.6])
  expect(due(24, undefined, 0.6)).toEqual([undefined])
  expect(due(24, -4)).toEqual([-4])
  expect(due(0, undefined, 50)).toEqual([])
})
