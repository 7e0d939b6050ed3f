import { expect, test } from 'vitest'
import { toHttp } from '@main/api/request'

test('a search of 200 brands travels in a body, and one of a few in the address', () => {
  const search = (count) => {
    const brand_ids = Array.from({ length: count }, (_, index) => `a-shop-with-a-long-name-${index}.example`)
    return toHttp({ endpoint: 'meta.search', params: { brand_ids, status: 'active' } })
  }
  expect(search(2).method).toBe('GET')
  expect(search(200)).toMatchObject({ method: 'POST', path: '/v1/meta-ads/search' })
  expect(JSON.parse(search(200).body!).brand_ids).toHaveLength(200)
})
