import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bareAdId, parseAdLink } from '@contract/records/links'

const library = { source: 'meta', id: '12', url: 'https://www.facebook.com/ads/library/?id=12' }
const reel = { source: 'instagram', url: 'https://www.instagram.com/p/Ab_C-1/' }

test.each([
  ['https://m.facebook.com/ads/library?active_status=all&amp;id=12', library],
  ['https://www.facebook.com/ads/archive/render_ad/?id=12&access_token=secret', library],
  [`https://l.facebook.com/l.php?u=${encodeURIComponent(library.url)}`, library],
  ['instagram.com/acme/reel/Ab_C-1/?igsh=x', reel],
  ['https://vm.tiktok.com/ZMabc/', { source: 'tiktok', url: 'https://www.tiktok.com/t/ZMabc/' }],
  [
    'https://app.example.com/meta-ads/acme.com_12/',
    { ...library, url: 'https://app.example.com/meta-ads/acme.com_12' },
  ],
  [
    'https://Shop.example/a/?utm_source=x&b=2&a=1#top',
    { source: 'url', url: 'https://shop.example/a?a=1&b=2' },
  ],
  [
    'https://notfacebook.com/ads/library/?id=12',
    { source: 'url', url: 'https://notfacebook.com/ads/library?id=12' },
  ],
])('pasting %s', (pasted, link) => expect(parseAdLink(pasted)).toEqual(link))

test('a whole page of the Ad Library is not mistaken for one ad', () => {
  expect(parseAdLink('https://www.facebook.com/ads/library/?view_all_page_id=12')?.source).toBe('url')
})

test.each(['', 'summer sale', 'acme.com', '@acme', 'javascript:alert(1)', 'file:///etc/hosts'])(
  '%j is no link',
  (text) => expect(parseAdLink(text)).toBeUndefined(),
)

test('a brand’s domain is taken off an id, and an Instagram id keeps its underscore', () => {
  expect(['acme.co.uk_12', '12', '12_34', 'acme.com_12_34'].map(bareAdId)).toEqual([
    '12',
    '12',
    '12_34',
    '12_34',
  ])
})

test('however a link is pasted, it names the same ad', () => {
  const forms = fc.constantFrom(
    ['meta', (id) => `facebook.com/ads/library/?id=${id}`],
    ['tiktok', (id) => `tiktok.com/@a.b/video/${id}?lang=en`],
    ['instagram', (id) => `instagram.com/reel/C${id}/?hl=de`],
  )
  const start = fc.constantFrom('', 'www.', 'http://m.', 'HTTPS://WWW.')
  const tail = fc.constantFrom('', '&utm_source=x', '#top')
  const around = fc.constantFrom(
    ['', ''],
    [' ', '\r\n'],
    ['<', '>'],
    ['“', '”'],
    ['Look (', ').'],
    ['\ufeff', ','],
  )
  const id = fc.bigInt(1n, 10n ** 19n).map(String)
  fc.assert(
    fc.property(forms, id, start, tail, around, ([source, write], id, start, tail, [before, after]) => {
      const link = parseAdLink(before + start + write(id) + tail + after)
      expect(link).toEqual(parseAdLink(`https://www.${write(id)}`))
      expect(link).toMatchObject(source === 'instagram' ? { source } : { source, id })
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a canonical link reads as itself, so one link never has two keys', () => {
  const text = fc.oneof(fc.webUrl({ withQueryParameters: true, withFragments: true }), fc.string())
  fc.assert(
    fc.property(text, (pasted) => {
      const link = parseAdLink(pasted)
      expect(link && parseAdLink(link.url)).toEqual(link)
    }),
    { seed: 1, numRuns: 1000 },
  )
})
