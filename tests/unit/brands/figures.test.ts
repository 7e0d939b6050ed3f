import { expect, test } from 'vitest'
import { revenueRange } from '@renderer/features/brands/figures'

test('a revenue estimate with one bound is not shown as an exact figure', () => {
  expect(revenueRange({ minRevenue: 0, maxRevenue: 2e6 })).toBe('0 – 2M')
  expect(revenueRange({ minRevenue: 1e6 })).toBe('1M or more')
  expect(revenueRange({ maxRevenue: 2e6 })).toBe('Up to 2M')
  expect(revenueRange({})).toBeUndefined()
})
