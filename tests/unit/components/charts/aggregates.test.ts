import { expect, test } from 'vitest'
import { mixesOf, tilesOf } from '@renderer/components/charts/aggregates'

test('a figure that the service did not give has no tile, and rates are not added up', () => {
  const engagement = { digg_count: { sum: 1200, max: 900 }, engagement_rate: { sum: 250, average: 5 } }
  expect(tilesOf({ count: 50, mixes: {}, spend: {}, engagement }, 'Posts')).toEqual([
    { label: 'Posts', figure: '50' },
    { label: 'Likes', figure: '1.2K', detail: '900 highest' },
    { label: 'Engagement rate, average', figure: '5.0%', detail: '' },
  ])
})

test('a long mix shows its largest values and the rest as one, with nothing lost', () => {
  const country = { DE: 9, FR: 8, IT: 7, ES: 6, NL: 5, SE: 4, PL: 3, unknown: 10 }
  const [mix, ...others] = mixesOf({ mixes: { country, age: {} }, engagement: {} }, 'Ads')
  expect(others).toEqual([])
  expect(mix?.chart.labels).toEqual(['unknown', 'Germany', 'France', 'Italy', 'Spain', '3 others'])
  expect(mix?.chart.series[0]?.values).toEqual([10, 9, 8, 7, 6, 12])
})
