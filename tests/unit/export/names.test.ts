import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readTemplate } from '@main/export/names'
import { foldName } from '@main/library/safe-name'
import { exportRig, item } from './rig'

const name = (template: string, ad) => readTemplate(template)(ad, { number: 7, total: 120 })
const isValid = (part: string) =>
  Buffer.byteLength(part) <= 255 &&
  !/^$|^\.|[. ]$|[<>:"\\|?*\p{Cc}]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu.test(part)

test('fields fill the name, and one that the ad lacks takes its separator along', () => {
  const ad = item(
    '42',
    { startedAt: Date.UTC(2026, 10, 3, 7), endedAt: Date.UTC(2026, 10, 15, 8) },
    { stars: 4 },
  )
  expect(name('{brand}/{number} {Date} {platform} {days} {rating} {id}', ad)).toBe(
    'acme.example/007 2026-11-03 Meta 12d 4-star 42',
  )
  expect(name('{folder} - {brand} - {status} - {id}_{date}', item('42'))).toBe('acme.example - 42')
})

test('a post is named by the first line of its caption, and a long line is cut between words', () => {
  const post = (copy: string) => name('{headline}', item('1', { headline: undefined, copy }))
  expect(post('\n.\nThis bed has zero screws\r\nMeet the Platform Bed. #home')).toBe(
    'This bed has zero screws',
  )
  expect(post(`${'Interlocking joints, '.repeat(5)}and no screws`)).toBe(
    'Interlocking joints, Interlocking joints, Interlocking joints, Interlocking',
  )
  expect(post(`新 ${'日本語'.repeat(20)}`)).toHaveLength(27)
})

test.each([
  ['', /Type a file name/],
  ['../..', /Type a file name/],
  ['{brnad}', /no field called \{brnad\}/],
  ['{brand {id}', /brace/],
  ['a/b/c/d/e', /3 folders deep/],
])('the template “%s” is refused with its cause', (template, message) => {
  expect(() => readTemplate(template)).toThrow(message)
})

test('a headline of 70 fire emoji gives a name within 255 bytes that keeps its id and extension', async () => {
  const rig = await exportRig()
  const items = [item('1202100000000000007', { headline: '🔥'.repeat(70) })]
  await rig.download(items)
  await rig.run(items, { template: '{headline} {headline} {headline} {headline} {id}' })
  const [file] = rig.files()
  expect(file).toMatch(/^🔥.* 1202100000000000007\.png$/u)
  expect(isValid(file)).toBe(true)
})

test('awkward brands and folders give names that are valid on all three systems, inside the target', async () => {
  const rig = await exportRig()
  const items = ['aux.com', '../x'].flatMap((brand, b) =>
    ['NUL', 'Acme Inc.', 'Hooks 9:16'].map((folder, f) =>
      item(`${b}${f}`, { brands: [brand] }, { folders: [folder] }),
    ),
  )
  await rig.download(items)
  await rig.run(items, { template: '../{folder}/{brand}/{brand}' })
  expect(rig.files().map((path) => path.split('/').filter(isValid).length)).toEqual([3, 3, 3, 3, 3, 3])
})

test('names that differ only by case or Unicode form give as many files as ads, on any drive', async () => {
  const rig = await exportRig()
  const items = ['UGC', 'ugc', 'Café'.normalize('NFC'), 'Café'.normalize('NFD')].flatMap((folder, at) =>
    ['AbC', 'abc'].map((id) => item(id, { key: `instagram:${id}${at}` }, { folders: [folder] })),
  )
  await rig.download(items)
  await rig.run(items, { template: '{folder}/{id}' })
  expect(new Set(rig.files().map(foldName)).size).toBe(8)
})

test('whatever an ad says, each part of its path is valid', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300 }),
    fc.constantFrom('..', 'CON', ' ', 'a/b', '{id}'),
  )
  fc.assert(
    fc.property(text, text, text, (brand, headline, folder) => {
      const parts = name(
        '{folder}/{brand} {headline} {folder} {id}',
        item('99', { brands: [brand], headline }, { folders: [folder] }),
      ).split('/')
      expect(parts.filter(isValid)).toHaveLength(2)
      expect(parts[1]).toMatch(/99$/)
    }),
    { seed: 5, numRuns: 200 },
  )
})
