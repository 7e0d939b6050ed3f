import { expect, test } from 'vitest'
import { readPastedLinks } from '@renderer/engine/jobs/pasted-links'

const ad = 'https://www.facebook.com/ads/library/?id=1234567890123456789'
const reel = 'https://www.instagram.com/reel/AbC_d-1/'

test.each([
  ['a line each', [ad, '', reel]],
  ['cells with commas', [`Hook,"${ad}",${reel},5`]],
  ['cells with semicolons or tabs', [`Hook;${ad};"fast; loud"`, `Café\t${reel}\t`]],
  ['a message', [`See ${ad}, and (${reel}?igsh=abc). Again: ${ad}`]],
  ['Markdown', [`[${ad}](${ad})[hook](${reel})`, `**${ad}**`, `\`${ad}\``]],
  ['one run of text', [ad + reel]],
  ['a chat with emoji and other scripts', [`${ad}🔥`, `«${ad}»`, `${ad}，${reel}。`]],
  [
    'mail and documents wrap them',
    [
      `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(ad)}&data=05%7C02`,
      `https://www.google.com/url?q=${reel}?igsh%3Dabc&sa=D`,
    ],
  ],
  ['the Ad Library’s own text', ['Library ID: 1234567890123456789', reel]],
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
