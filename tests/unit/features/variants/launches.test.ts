import { expect, test } from 'vitest'
import type { Ad } from '@contract/records/ad'
import { calendarDay } from '@renderer/components/format'
import { describeLaunches } from '@renderer/features/variants/launches'

const noon = (month: number) => Date.UTC(2026, month, 1, 12)
const ad = (startedAt?: number, brand = 'a.example', source = 'meta') =>
  ({ startedAt, brands: [brand], source }) as Ad

test('ads of one day are one launch, and an ad with no date is none', () => {
  const ads = [
    ad(noon(5)),
    ad(undefined, 'b.example', 'tiktok'),
    ad(noon(1)),
    ad(noon(1) + 60_000),
    ad(noon(3)),
  ]
  expect(describeLaunches(ads)).toEqual({
    'First launched': calendarDay(noon(1)),
    Relaunched: `2 times, last on ${calendarDay(noon(5))}`,
    'Used by': '2 brands',
    'Seen on': 'Meta, TikTok',
  })
  expect(describeLaunches([ad(noon(1)), ad(noon(1))]).Relaunched).toBeUndefined()
})
