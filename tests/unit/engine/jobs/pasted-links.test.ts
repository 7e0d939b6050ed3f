import { expect, test } from 'vitest'
import { readPastedLinks } from '@renderer/engine/jobs/pasted-links'

const ad = 'https://www.facebook.com/ads/library/?id=1234567890123456789'
const reel = 'https://www.instagram.com/reel/AbC_d-1/'

test.each([
  ['a line each', [ad, '', reel]],
  ['cells with commas', [`Hook,"${ad}",${reel},5`]],
  ['cells with semicolons or tabs', [`Hook;${ad};"fast; loud"`, `Café\t${reel}\t`]],
  ['a message', [`See ${ad}, and (${reel}?igsh=abc). Again: ${ad}`]],
  ['a page’s source', [`<a href="${ad.replace('?', '?country=DE&amp;')}">`, reel]],
])('links pasted as %s are each read once', (_, lines) => {
  expect(readPastedLinks(lines)).toEqual({
    links: [{ url: ad, key: 'meta:1234567890123456789' }, { url: 'https://www.instagram.com/p/AbC_d-1/' }],
    ignored: [],
  })
})

test('lines that name no ad are given back', () => {
  const lines = ['Ad,Link', 'https://shop.example/sale', 'https://www.instagram.com/acme/']
  expect(readPastedLinks([...lines, ad]).ignored).toEqual(lines)
})
