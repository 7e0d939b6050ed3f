import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distance, makePrint, printSource, readPrint, sameCreative } from '@renderer/engine/study/print'
import { createPrintIndex } from '@renderer/engine/study/print-index'
import { sameFiles } from '@renderer/engine/study/stacks'

type Picture = (x: number, y: number) => number

/** Blocks of 8 pixels, each of its own lightness. */
const blocks =
  (seed: number): Picture =>
  (x, y) => {
    const wave = Math.sin(seed * 7.13 + (x >> 3) * 12.9898 + (y >> 3) * 78.233) * 43758.5453
    return (wave - Math.floor(wave)) * 255
  }
const withBand =
  (picture: Picture, top: number, height: number, band: Picture): Picture =>
  (x, y) =>
    (y >= top && y < top + height ? band : picture)(x, y)

function printOf(picture: Picture) {
  const rgba = new Uint8ClampedArray(printSource ** 2 * 4)
  for (let at = 0; at < printSource ** 2; at++)
    rgba.fill(picture(at % printSource, Math.floor(at / printSource)), at * 4, at * 4 + 4)
  return makePrint(rgba)
}
const apart = (a: Picture, b: Picture) => distance(readPrint(printOf(a)), readPrint(printOf(b)))
const seed = fc.nat(10_000)
const runs = { numRuns: 40 }

test('a copy with noise and a caption anywhere is found among other pictures, and nothing else is', () => {
  const index = createPrintIndex()
  // More than the index first has room for.
  const others = Array.from({ length: 11 }, (_, n) => printOf(blocks(-1 - n)))
  for (let n = 0; n < 1100; n++) index.add(`other ${n}`, [others[n % others.length]!])
  fc.assert(
    fc.property(seed, fc.nat(printSource - 20), fc.nat(255), (seed, top, shade) => {
      const original = blocks(seed)
      index.add(`file ${seed}`, [printOf(original)])
      const noisy: Picture = (x, y) => original(x, y) + ((x * 31 + y * 17) % 13) - 5
      expect(sameFiles(index, [printOf(withBand(noisy, top, 20, () => shade))])).toEqual([`file ${seed}`])
    }),
    runs,
  )
})

test('pictures that share only their top and bottom are not one creative, whichever is asked about', () => {
  fc.assert(
    fc.property(seed, (seed) => {
      const [a, b] = [blocks(seed), withBand(blocks(seed), 40, 56, blocks(seed + 1))]
      expect(apart(a, b)).toBeGreaterThan(sameCreative)
      expect(apart(b, a)).toBe(apart(a, b))
    }),
    runs,
  )
})

test('blank pictures match nothing, and a lone line of text is not taken for a caption', () => {
  const white: Picture = () => 255
  expect(apart(white, white)).toBeGreaterThan(sameCreative)
  expect(apart(withBand(white, 56, 16, blocks(1)), withBand(white, 56, 16, blocks(2)))).toBeGreaterThan(
    sameCreative,
  )
})

test('videos match on most of their frames, and not on an end card', () => {
  const frames = (...seeds: number[]) => seeds.map((each) => printOf(blocks(each)))
  const index = createPrintIndex()
  index.add('video', frames(1, 2, 3))
  expect(sameFiles(index, frames(9, 2, 3))).toEqual(['video'])
  expect(sameFiles(index, frames(8, 9, 3))).toEqual([])
  expect(sameFiles(index, [])).toEqual([])
})

test('packed prints find what they found before, and take more', () => {
  const prints = [1, 2, 3].map((seed) => printOf(blocks(seed)))
  const before = createPrintIndex()
  for (const at of [0, 1]) before.add(`file ${at}`, [prints[at]!])
  const after = createPrintIndex(structuredClone(before.pack()))
  for (const at of [1, 2]) after.add(`file ${at}`, [prints[at]!])
  expect(prints.map((print) => sameFiles(after, [print]))).toEqual([['file 0'], ['file 1'], ['file 2']])
  expect(after.pack().hashes).toHaveLength(3)
})
