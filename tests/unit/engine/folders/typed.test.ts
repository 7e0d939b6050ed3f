import { expect, test } from 'vitest'
import { adLinksIn, boardId, brandItemsIn } from '@renderer/engine/folders/typed'

const pageLink = 'https://www.facebook.com/ads/library/?view_all_page_id=123'

test('a list of brands gives the same items however it was typed', () => {
  for (const text of [
    'a.com\nb.co.uk',
    '\uFEFF"A.com", "www.b.co.uk".\r\n',
    'a.com,b.co.uk;a.com',
    'https://a.com/shop?x=1,2\t(b.co.uk)',
  ])
    expect(brandItemsIn('brands', text), text).toEqual(['a.com', 'b.co.uk'])
})

test('a brand is tracked by id, by its site’s address or by an Ad Library link', () => {
  const link = 'facebook.com/ads/library/?active_status=all&amp;view_all_page_id=123&country=ALL'
  expect(brandItemsIn('spectre', `a.com https://www.b.com/products/1 ${link} 123`)).toEqual([
    'a.com',
    'https://b.com',
    pageLink,
  ])
  expect(brandItemsIn('brands', link)).toEqual(['123'])
})

test('what names no brand is refused with the reason', () => {
  expect(() => brandItemsIn('brands', 'a.com Nike')).toThrow('“Nike” is not a site’s address')
  expect(() => brandItemsIn('brands', 'me@a.com')).toThrow('is not a site’s address')
  expect(() => brandItemsIn('spectre', 'https://www.facebook.com/ads/library/?id=5')).toThrow(
    'holds no page id',
  )
  expect(() => brandItemsIn('brands', 'a.com '.repeat(40_000))).toThrow('in parts')
})

test('links are found among other words, once each, and a TikTok link keeps its handle', () => {
  const text =
    'Look: facebook.com/ads/library/?id=5&utm_source=x,https://www.tiktok.com/@brand.x/video/7?lang=en\nhttps://www.facebook.com/ads/library/?id=5'
  expect(adLinksIn(text).map(({ url }) => url)).toEqual([
    'https://www.facebook.com/ads/library/?id=5',
    'https://www.tiktok.com/@brand.x/video/7',
  ])
  expect(() => adLinksIn('the one with the bear')).toThrow('no link')
})

test('a board is found by its id or its link', () => {
  for (const text of [
    ' b-1 ',
    'https://app.example/boards/b-1/ads?tab=2',
    'app.example/#/board/b-1',
    'https://app.example/swipe?board=b-1',
    'https://app.example/b/b-1/',
  ])
    expect(boardId(text), text).toBe('b-1')
  expect(() => boardId('Spring launch')).toThrow('one board’s link')
})
