import fc from 'fast-check'
import { expect, test } from 'vitest'
import { joinFrames, mergeLines, type ReadLine } from '@renderer/features/analysis/lines'

const line = (text: string, y0: number, { tall = 40, x0 = 0, confidence = 95 } = {}): ReadLine => ({
  bbox: { x0, x1: x0 + 300, y0, y1: y0 + tall },
  words: text.split(' ').map((text) => ({ text, confidence })),
})

test('a wrapped headline is one phrase, apart from the small print and the column beside it', () => {
  const lines = [
    line('Terms apply', 100, { tall: 12 }),
    line('for stitching', 50),
    line('Before', 20, { x0: 400 }),
    line('| swapped scrolling', 0),
  ]
  expect(mergeLines(lines)).toEqual(['I swapped scrolling for stitching', 'Before', 'Terms apply'])
})

test('of two readings of a line the fuller stays, and texture is not text', () => {
  const lines = [
    line('shipping', 2),
    line('Free shipping', 0),
    line('ee ~ Ww', 200),
    line('blurry', 400, { confidence: 40 }),
    line('$5', 600),
  ]
  expect(mergeLines(lines)).toEqual(['Free shipping', '$5'])
})

test('a caption that stays or grows is given once, where it began', () => {
  const frames = [
    ['Stop', 'Loopwell'],
    ['Stop scrolling', 'LOOPWELL'],
    ['Stop scrolling now!', 'Try it'],
  ]
  expect(joinFrames(frames)).toEqual(['Stop scrolling now!', 'Loopwell', 'Try it'])
})

test('joining frames loses no word and repeats no phrase', () => {
  const phrase = fc
    .array(fc.constantFrom('red', 'blue', 'shoes', 'on', 'sale', '50'), { minLength: 1, maxLength: 4 })
    .map((words) => words.join(' '))
  const words = (phrases: string[]) => new Set(phrases.flatMap((each) => each.split(' ')))
  fc.assert(
    fc.property(fc.array(fc.array(phrase, { maxLength: 4 }), { maxLength: 3 }), (frames) => {
      const joined = joinFrames(frames)
      expect(words(joined)).toEqual(words(frames.flat()))
      expect(joinFrames([...frames, ...frames])).toEqual(joined)
    }),
  )
})
