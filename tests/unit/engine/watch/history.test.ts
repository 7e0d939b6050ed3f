import { expect, test } from 'vitest'
import { launchGroups } from '@renderer/engine/watch/digest'
import { extendHistory } from '@renderer/engine/watch/history'
import { weigh } from '@renderer/engine/watch/scaling'
import { curveOf } from '@renderer/features/watch/history'
import { timelineOf } from '@renderer/features/watch/timeline'

const day = 24 * 60 * 60 * 1000
const adOn = (days, metrics, status = 'active') => ({
  key: 'meta:1',
  source: 'meta',
  seenAt: days * day,
  activeSeconds: days * 86_400,
  status,
  metrics,
})

test('a year of daily checks leaves a short history that keeps the latest figures and every turn', () => {
  let history = []
  let reach = 0
  for (let days = 1; days <= 365; days++) {
    const dailySpend = days > 200 ? 30 : 10
    reach += dailySpend * 90
    const ad = adOn(days, { reach, dailySpend }, days === 365 ? 'inactive' : 'active')
    const { put, del } = extendHistory(ad, history.toReversed())
    history = [...history.filter(({ key }) => !del.observations.includes(key)), ...put.observations]
    expect(extendHistory({ ...ad, seenAt: ad.seenAt + 1 }, history.toReversed())).toEqual({})
  }

  expect(history.length).toBeLessThan(45)
  expect(history.map(({ at }) => at / day)).toEqual(expect.arrayContaining([1, 200, 201, 364, 365]))
  for (const { at, value } of curveOf(history, 'reach'))
    expect(value).toBeCloseTo((at / day) * 900 + Math.max(0, at / day - 200) * 1800)
})

test('with no daily figure from the service, daily reach comes from how total reach grows', () => {
  let benchmark = {}
  const signs = [
    [10, 50_000],
    [11, 59_000],
    [14, 54_000],
    [17, 57_500],
    [20, 63_500],
  ].map(([days, reach]) => {
    const weighed = weigh(adOn(days, { reach }), benchmark)
    benchmark = weighed.benchmark
    return weighed.signs
  })
  expect(signs).toEqual([[], [], [], [], [{ figure: 'dailyReach', from: 1000, to: 2000 }]])
})

test('creeping up the ranks is not scaling, and a leap into the top ten is', () => {
  const signs = (from, reachRank) => weigh(adOn(9, { reachRank }), { reachRank: from }).signs
  expect([signs(90, 30), signs(9, 7), signs(2, 1)]).toEqual([[], [], []])
  expect(signs(24, 6)).toEqual([{ figure: 'reachRank', from: 24, to: 6 }])
})

const rows = [
  { key: 'a', startedAt: 10.3 * day },
  { key: 'b', startedAt: 10.25 * day, days: 5, ended: { at: 90 * day, evidence: 'said' } },
  { key: 'c', startedAt: 20.3 * day },
  { key: 'd', startedAt: 20.4 * day },
  { key: 'e', startedAt: 20.3 * day, days: 1, ended: { at: 50.3 * day, evidence: 'absent' } },
  { key: 'undated' },
]

test('an ad survives its launch day once half of that day’s ads have stopped', () => {
  const groups = launchGroups(rows).map((group) => [group.day / day, group.survivors.map(({ key }) => key)])
  expect(groups).toEqual([
    [20, []],
    [10, ['a']],
  ])
})

test('a bar runs to the last check, to the stop that the service states, or to when the ad was found gone', () => {
  const { spans } = timelineOf(rows, 100.5 * day)
  expect(Object.fromEntries(spans.map(({ row, days }) => [row.key, days]))).toEqual({
    a: 90,
    b: 5,
    c: 80,
    d: 80,
    e: 30,
  })
})
