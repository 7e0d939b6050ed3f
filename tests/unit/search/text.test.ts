import { expect, test } from 'vitest'
import { firstMatchingSegment, highlights, parseSearch } from '@contract/search/text'

test.each([
  ['CREME', 'Crème brûlée', ['Crème']],
  ['cafe', 'Cafe\u0301s', ['Cafe\u0301']],
  ['grosse', 'Größe M', ['Größe']],
  ['sale', '𝐒𝐀𝐋𝐄 wholesale', ['𝐒𝐀𝐋𝐄']],
  ['"free shipping" -now', 'Free, shipping now, free gift', ['Free, shipping']],
  ['"free ship"', 'Free shipping', []],
  ['"free ship', 'Free shipping', ['Free ship']],
  ['無料', '今なら送料無料です', ['無料']],
  ['ガイド', 'ｶﾞｲﾄﾞとカイト', ['ｶﾞｲﾄﾞ']],
  ['🔥', 'Hot🔥deal', ['🔥']],
])('typing %s in "%s" highlights %j', (typed, text, marked) => {
  expect(highlights(text, parseSearch(typed)).map(({ start, end }) => text.slice(start, end))).toEqual(marked)
})

test('a phrase spoken across two segments opens the video where it begins', () => {
  const segments = ['Hello there', 'I tried', 'everything'].map((text, n) => ({ start: n, end: n + 1, text }))
  expect(firstMatchingSegment(segments, parseSearch('"i tried everything"'))?.start).toBe(1)
  expect(firstMatchingSegment(segments, parseSearch('nothing'))).toBeUndefined()
})
