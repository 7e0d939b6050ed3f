import { expect, test } from 'vitest'
import { spellTag, splitTags } from '@renderer/engine/organise/tag-names'

test.each([
  ['hook, UGC,, before / after ', ['hook', 'UGC', 'before / after']],
  ['#ugc #skin care #glow', ['ugc', 'skin care', 'glow']],
  ['top #1 seller', ['top #1 seller']],
  ['one\r\ntwo\u00a0 words\u200b\r\n', ['one', 'two words']],
  ['美容、セール，割引', ['美容', 'セール', '割引']],
  [' # , ', []],
])('%j is read as %j', (typed, tags) => expect(splitTags(typed)).toEqual(tags))

test('a tag typed in another case or Unicode form is the tag that exists', () => {
  expect(spellTag('CAFE\u0301', ['Cafe', 'Café'])).toBe('Café')
})

test('an empty or overlong tag is refused with the reason', () => {
  expect(() => spellTag('#', [])).toThrow('needs a name')
  expect(() => spellTag('x'.repeat(61), [])).toThrow('up to 60 characters')
})
