import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { endpoints } from '@contract/service/endpoints'
import { readBrandList } from '@renderer/features/brands/list/read-list'
import { toLookup } from '@renderer/features/brands/lookup'

const asked = (text) => readBrandList(text).map(({ q }) => q)
const sites = ['copperleaf.example', 'tinkertrove.example', 'marlow.example']

describe('a list of brands gives the same brands however it was saved', () => {
  test.each(
    Object.entries({
      'one to a line': 'copperleaf.example\ntinkertrove.example\nmarlow.example',
      'with Windows line ends, a byte order mark and empty rows':
        '\uFEFFcopperleaf.example\r\n\r\n tinkertrove.example \r\nmarlow.example\r\n\r\n',
      'on one line': 'copperleaf.example, tinkertrove.example, marlow.example',
      'several to a line': 'copperleaf.example tinkertrove.example\nmarlow.example,',
      'as links in any case':
        'https://WWW.Copperleaf.example/pans?a=1\nhttp://tinkertrove.example/\nwww.marlow.example',
      'with bullets and remarks':
        '- Copperleaf (copperleaf.example)\n2. tinkertrove.example\n• marlow.example',
      'with repeats': 'copperleaf.example\nCOPPERLEAF.example\ntinkertrove.example\nmarlow.example',
      'as a table':
        'Brand,Website,Note\n"Copperleaf, Inc.",copperleaf.example,"two\nlines"\nT,tinkertrove.example,\nM,marlow.example,see other.example',
      'with semicolons, a title and a hint for Excel':
        'sep=;\nRivals, spring 2027;;\n;;\nNAME;Web site;Spend\nC;copperleaf.example;1,5\nT;tinkertrove.example;2,5\nM;marlow.example;3,5',
      'copied from a spreadsheet with no header':
        '1\tCopperleaf\tcopperleaf.example\n2\tT\ttinkertrove.example\n3\tM\tmarlow.example',
      'in quotes': '"copperleaf.example", "tinkertrove.example", “marlow.example”',
      'as Markdown links':
        '- [Copperleaf](https://copperleaf.example)\n- [T](https://tinkertrove.example/)\n- <marlow.example>',
      'under a heading with a remark':
        'Brand,Web address (if any)\nC,copperleaf.example\nT,tinkertrove.example\nM,marlow.example',
      'under a title and one heading':
        'My rivals\n\nDomain\ncopperleaf.example\ntinkertrove.example\nmarlow.example',
    }),
  )('%s', (_, text) => expect(asked(text)).toEqual(sites))
})

test('a row with no site falls back on its handle, then its name', () => {
  expect(readBrandList('Name,Instagram,Site\nA,a_shop,a.example\nB,b.shop,n/a\nCafé Noir,-,')).toEqual([
    { q: 'a.example', type: 'domain' },
    { q: '@b.shop', type: 'instagram_handle' },
    { q: 'Café Noir', type: 'name' },
  ])
})

test('a row whose site is a remark or a page on another’s site is looked up by name', () => {
  const library = 'https://www.facebook.com/ads/library/?view_all_page_id='
  const table = `Brand,Link\nAsh,${library}1\nBay,${library}2\nElm,TBD\nFir,no site yet`
  expect(asked(table)).toEqual(['Ash', 'Bay', 'Elm', 'Fir'])
  const links = [`${library}1`, 'instagram.com/p/AbC/', 'vm.tiktok.com/ZM1/', 'facebook.com/profile.php?id=1']
  expect(asked(['facebook.com/Ash/', 'https://linktr.ee/bay', ...links].join('\n'))).toEqual([
    'Ash',
    'bay',
    ...links,
  ])
})

test('names typed several to a line are all read, and a table’s other columns are not', () => {
  expect(asked('Ash, "Bay", Elm\nFir, Oak')).toEqual(['Ash', 'Bay', 'Elm', 'Fir', 'Oak'])
  expect(asked('Ash,shoes\nBay,hats')).toEqual(['Ash', 'Bay'])
})

test('names keep their commas, quotes and full stops', () => {
  const names = ['Acme, Inc.', 'Dr. Pine', '"Oak & Ash', 'No. 7', '111', 'J.Crew', 'St.Tropez Tan']
  expect(asked(names.join('\n'))).toEqual(names)
})

test('a brand that is called like a heading does not swallow the lines above it', () => {
  expect(asked('Copperleaf\ntinkertrove.example\nShop\nMarlow')).toEqual([
    'Copperleaf',
    'tinkertrove.example',
    'Shop',
    'Marlow',
  ])
})

test('a link to a profile asks for its handle on that platform', () => {
  expect(toLookup('https://www.instagram.com/Copper.Leaf/?hl=en')).toEqual({
    q: '@copper.leaf',
    type: 'instagram_handle',
  })
  expect(toLookup('tiktok.com/@tinker')).toEqual({ q: '@tinker', type: 'tiktok_handle' })
})

test('10,000 lines are read, and one more is refused by name', () => {
  const lines = (count) =>
    ['Website', ...Array.from({ length: count }, (_, index) => `shop${index}.example`)].join('\n')
  expect(readBrandList(lines(10_000))).toHaveLength(10_000)
  expect(() => readBrandList(lines(10_001))).toThrow('more than 10,000 lines')
  expect(() => readBrandList(lines(500_000))).toThrow('more than 10,000 lines')
})

test.each([
  ['PK\u0003\u0004\0\0', 'not a text file'],
  ['Caf\uFFFD Noir', 'CSV UTF-8'],
  [' \n,,\n', 'No brand names'],
])('an unreadable list says why', (text, cause) => expect(() => readBrandList(text)).toThrow(cause))

test('any text gives lookups that the service accepts, or a clear refusal', () => {
  const pieces = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom(',', ';', '\t', '\n', '"', '@', '- ', 'a.example', 'Brand', '\u200b'),
  )
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      let queries = []
      try {
        queries = readBrandList(parts.join(''))
      } catch (error) {
        expect(error.code).toBe('invalid_input')
      }
      for (const query of queries)
        expect(endpoints['lookup.one'].params.safeParse(query).error).toBeUndefined()
    }),
    { seed: 7, numRuns: 1000 },
  )
})
