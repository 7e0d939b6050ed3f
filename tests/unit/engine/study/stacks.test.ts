import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Fingerprint } from '@contract/tables/study'
import { planStacks, type Newcomer, type Stored } from '@renderer/engine/study/stacks'

/** Ad n has file `files[n]`. Files match when they are the same or a pair in `alike`. */
async function stackInBatches(files: number[], alike: number[][], batchSize: number, covers: number[] = []) {
  const rows: Fingerprint[] = []
  const stacks = new Map<string, string>()
  const stored: Stored = {
    userOf: async (hash) => rows.find((row) => row.hash === hash && !row.cover)?.ad,
    stacksOf: async (ads) =>
      ads.map((key) => (stacks.has(key) ? { key, stack: stacks.get(key)! } : undefined)),
    membersOf: async (stack) => [...stacks.keys()].filter((ad) => stacks.get(ad) === stack),
  }
  const newcomers = files.map((file, ad): Newcomer => {
    const matches = (other: number) =>
      other === file || alike.some((pair) => pair.includes(file) && pair.includes(other))
    const row = {
      key: `${ad} picture`,
      ad: `${ad}`,
      hash: `${file}`,
      prints: [],
      cover: covers.includes(ad) || undefined,
    }
    return { row, same: [file, ...files.slice(0, ad).filter(matches)].map(String) }
  })
  for (let from = 0; from < files.length; from += batchSize) {
    const batch = newcomers.slice(from, from + batchSize)
    for (const { key, stack } of await planStacks(stored, batch)) stacks.set(key, stack)
    rows.push(...batch.map(({ row }) => row))
  }
  return [...Map.groupBy(stacks.keys(), (ad) => stacks.get(ad)).values()]
    .map((ads) => ads.map(Number).sort((a, b) => a - b))
    .sort((a, b) => a[0]! - b[0]!)
}

test('ads share a stack exactly when a chain of matches joins them, however they were batched', async () => {
  const file = fc.nat(11)
  await fc.assert(
    fc.asyncProperty(
      fc.array(file, { maxLength: 16 }),
      fc.array(fc.tuple(file, file), { maxLength: 8 }),
      fc.integer({ min: 1, max: 16 }),
      async (files, alike, batchSize) => {
        let group = files
        for (const [a, b] of alike.filter((pair) => pair.every((each) => files.includes(each)))) {
          const [from, to] = [group[files.indexOf(a)]!, group[files.indexOf(b)]!]
          group = group.map((each) => (each === from ? to : each))
        }
        const expected = [...Map.groupBy(files.keys(), (ad) => group[ad]).values()].filter(
          (ads) => ads.length > 1,
        )
        expect(await stackInBatches(files, alike, batchSize)).toEqual(expected)
      },
    ),
    { numRuns: 400 },
  )
})

test('a cover does not stack its video with other videos or with a still', async () => {
  expect(await stackInBatches([7, 7, 7, 7], [], 1, [0, 2])).toEqual([[1, 3]])
})
