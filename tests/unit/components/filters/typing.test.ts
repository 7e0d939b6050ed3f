import { expect, test } from 'vitest'
import { readAmount } from '@renderer/components/filters/amounts'
import { keywordProblem } from '@renderer/components/filters/keywords'
import { domainsIn } from '@renderer/components/filters/typed-values'

test.each([
  ['2500', 2500],
  [' 2,500 ', 2500],
  ['2 500', 2500],
  ['€2.5K', 2500],
  ['1.1m', 1_100_000],
  ['4.25%', 4.25],
  ['2,5', undefined],
  ['2.500', undefined],
  ['-3', undefined],
  ['lots', undefined],
])('“%s” is read as %s', (text, amount) => {
  expect(readAmount(text)).toBe(amount)
})

test('a sixth keyword or a 201st character is refused with the reason', () => {
  expect(keywordProblem('a b c d e', true)).toBeUndefined()
  expect(keywordProblem('a b c d e f', true)).toMatch(/at most 5 words/)
  expect(keywordProblem('a b c d "e f"', true)).toBeUndefined()
  expect(keywordProblem('a b c d e f', false)).toBeUndefined()
  expect(keywordProblem('x'.repeat(200), false)).toBeUndefined()
  expect(keywordProblem(`${'x'.repeat(198)} y`, true)).toMatch(/200 characters/)
})

test('pasted domains become brand ids, and a name or handle is left to be looked up', () => {
  expect(domainsIn('https://WWW.Acme.com/shop?x=1,\r\nshop.beta.co.uk; gamma.io ')).toEqual([
    'acme.com',
    'shop.beta.co.uk',
    'gamma.io',
  ])
  expect(domainsIn('- "acme.com" - beta.io')).toEqual(['acme.com', 'beta.io'])
  for (const text of ['Acme', 'Dr. Squatch', 'J.Crew', '@acme.shop', 'instagram.com/acme'])
    expect(domainsIn(text)).toEqual([])
})
