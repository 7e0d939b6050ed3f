import { appendFileSync, copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { gainAccess } from '@main/library/access'
import { isWorthCompacting } from '@main/library/journal/compact'
import { desktop, entriesOf, fileHandles, keep, kept, laptop, libraryFolder, replay } from './library-folder'
import { apply } from './rows'

const key = fc.constantFrom('meta:1', 'meta:2', 'url:https://example.com/é', '日本語\n"', '\ud83d', '\ud83e')
const row = fc.record(
  { key, ad: key, keptAt: fc.nat(3), text: fc.string({ unit: 'binary' }) },
  { requiredKeys: ['key'] },
)
const table = fc.constantFrom('kept', 'ads', 'notYetInvented')
const change = fc.record(
  {
    put: fc.dictionary(table, fc.array(row, { maxLength: 3 })),
    del: fc.dictionary(table, fc.array(key, { maxLength: 2 })),
  },
  { requiredKeys: [] },
)
const changes = fc.array(change, { minLength: 1, maxLength: 8 })
const cutAt = fc.tuple(fc.nat(), fc.constantFrom(0, 0, 40))
const stateAfter = (list) => JSON.parse(JSON.stringify(list.reduce(apply, {})))
const bulky = (n: number, text = 'x'.repeat(1000)) => ({
  put: { ads: Array.from({ length: 1000 }, (_, id) => ({ key: `meta:${n}-${id}`, text })) },
})

test('cut at any byte, the journal holds every change acknowledged before the cut and takes new ones', async () => {
  await fc.assert(
    fc.asyncProperty(changes, fc.array(cutAt, { minLength: 4, maxLength: 4 }), async (list, cuts) => {
      const { journal, open } = libraryFolder()
      const library = await open()
      const start = statSync(journal).size
      const ends = []
      for (const each of list) {
        await library.append(each)
        ends.push(statSync(journal).size)
      }
      await library.close()
      const written = readFileSync(journal)

      for (const [where, zeros] of cuts) {
        const cut = start + (where % (ends.at(-1) - start + 1))
        // A power cut can also leave zeros where the rest would have been.
        writeFileSync(journal, Buffer.concat([written.subarray(0, cut), Buffer.alloc(zeros)]))
        const whole = list.filter((_, n) => ends[n] - (zeros ? 0 : 1) <= cut)

        const reopened = await open()
        expect(await replay(reopened)).toEqual(stateAfter(whole))
        await reopened.append(kept('meta:new'))
        expect(await replay(reopened)).toEqual(stateAfter([...whole, kept('meta:new')]))
        expect(reopened.state()).not.toHaveProperty('damagedEntries')
        await reopened.close()
      }
    }),
    { seed: 1, numRuns: 12 },
  )
})

test('compacted while changes arrive, the journal gives the state that was acknowledged', async () => {
  await fc.assert(
    fc.asyncProperty(changes, changes, async (before, during) => {
      const { open } = libraryFolder()
      const library = await open()
      await Promise.all(before.map((change) => library.append(change)))
      const { cursor } = await library.read(undefined)
      const compacting = library.compact()
      for (const each of during) await library.append(each)
      await compacting
      await library.close()

      const reopened = await open()
      expect(await replay(reopened)).toEqual(stateAfter([...before, ...during]))
      expect(await reopened.read(cursor)).toMatchObject({ reset: true, cursor: { generation: 2 } })
      await reopened.close()
    }),
    { seed: 2, numRuns: 12 },
  )
})

test('a rebuild after compaction meets small tables first, then the newest ads, each row with its device', async () => {
  const { open } = libraryFolder()
  const first = await open()
  const keys = Array.from({ length: 2500 }, (_, n) => `meta:${n}`)
  await first.append({
    put: {
      ads: [...keys, 'meta:unkept'].map((key) => ({ key, copy: 'x'.repeat(2000) })),
      kept: keys.map((key, keptAt) => ({ key, keptAt })),
    },
  })
  const file = await keep(first, 'meta:7')
  await first.close()
  const second = await open({ device: desktop })
  await second.append({ put: { intents: [{ key: 'rename' }] } })
  const before = await replay(second)
  await second.compact()

  const entries = await entriesOf(second)
  expect(entries.slice(0, 2).map(({ by, put }) => [by, Object.keys(put)])).toEqual([
    ['laptop', ['files']],
    ['desktop', ['intents']],
  ])
  expect(entries.flatMap(({ put }) => put.ads ?? []).map((ad) => ad.key)).toEqual([
    ...keys.toReversed(),
    'meta:unkept',
  ])
  expect(Math.max(...entries.map((entry) => JSON.stringify(entry).length))).toBeLessThan(300_000)
  expect(await replay(second)).toEqual(before)
  expect(second.findFile('meta:7', 'picture')).toMatchObject(file)
})

test('a journal that is mostly rewritten rows is compacted after a quiet spell', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  const { journal, open } = libraryFolder()
  const library = await open()
  for (let n = 0; n < 17; n++) await library.append(bulky(0))
  vi.advanceTimersByTime(10 * 60_000)

  await expect.poll(() => statSync(journal).size, { timeout: 30_000 }).toBeLessThan(1_100_000)
})

test('a large journal whose rows are all in use is not worth a rebuild', async () => {
  const { home, folder, open } = libraryFolder()
  const library = await open()
  for (let n = 0; n < 17; n++) await library.append(bulky(n))
  await library.close()
  const access = await gainAccess({ folder, profile: join(home, laptop.id), device: laptop })
  onTestFinished(access.close)

  expect(await access.toRead(isWorthCompacting)).toBe(false)
})

test('hundreds of changes at once share a few flushes', async () => {
  const library = await libraryFolder().open()
  const flush = vi.spyOn(await fileHandles(), 'datasync')
  await Promise.all(Array.from({ length: 500 }, (_, n) => library.append(kept(`meta:${n}`))))

  expect(flush.mock.calls.length).toBeOneOf([1, 2])
  expect((await entriesOf(library)).map(({ seq }) => seq)).toEqual(
    Array.from({ length: 500 }, (_, n) => n + 1),
  )
})

test('a large library comes in pages, and opens by reading only its ends', async () => {
  const { open } = libraryFolder()
  const first = await open()
  for (let n = 0; n < 5; n++) await first.append(bulky(n))
  await first.append(kept('meta:1'))
  expect((await first.read(undefined)).lines.length).toBeLessThan(3_000_000)
  expect(await entriesOf(first)).toHaveLength(6)
  await first.close()

  const read = vi.spyOn(await fileHandles(), 'read')
  await open()
  expect(read.mock.calls.reduce((sum, [, , length]) => sum + length, 0)).toBeLessThan(50_000)
})

test.each([
  ['garbled', (text: string) => text.replace('"meta:2"', '\0\0\0')],
  ['garbled along with its line break', (text: string) => text.replace(/"meta:2".*\n/, '\0\0\0')],
])('a line in the middle that is %s loses only itself, and the user is told', async (_, harm) => {
  const { folder, journal, open } = libraryFolder()
  const first = await open()
  for (const id of [1, 2, 3]) await first.append(kept(`meta:${id}`))
  await first.close()
  writeFileSync(journal, harm(readFileSync(journal, 'utf8')))

  const library = await open()
  expect(Object.keys(await replay(library))).toEqual(['kept/meta:1', 'kept/meta:3'])
  expect(library.state()).toMatchObject({ status: 'open', damagedEntries: 1 })
  await library.compact()
  expect(readFileSync(join(folder, 'damaged/journal-lines.txt'), 'utf8')).toContain('{"seq":2,')
})

test('a journal saved by a text editor, or with a garbled first line, reads the same', async () => {
  const { journal, open } = libraryFolder()
  const library = await open()
  await library.append(kept('meta:1'))
  const text = readFileSync(journal, 'utf8')
  for (const saved of [
    `\ufeff${text.trim().replaceAll('\n', '\r\n\r\n')}`,
    text.replace('{"format"', '####'),
  ]) {
    writeFileSync(journal, saved)
    await library.append(kept('meta:2'))
    expect(Object.keys(await replay(library))).toEqual(['kept/meta:1', 'kept/meta:2'])
  }
})

test('a follower starts again when the journal is another library’s or was restored from a backup', async () => {
  const { home, journal, open } = libraryFolder()
  const library = await open()
  await library.append(kept('meta:1'))
  copyFileSync(journal, join(home, 'backup'))
  const early = (await library.read(undefined)).cursor
  await library.append(kept('meta:2'))
  const { cursor, reset } = await library.read(early)
  expect(reset).toBe(false)
  expect(await library.read(cursor)).toMatchObject({ reset: false, lines: '', size: cursor.offset })
  expect((await (await libraryFolder().open()).read(cursor)).reset).toBe(true)

  copyFileSync(join(home, 'backup'), journal)
  expect((await library.read(cursor)).reset).toBe(true)
  await library.append(kept('meta:3'))
  appendFileSync(journal, '\n')
  expect((await library.read(cursor)).reset).toBe(true)
  expect((await library.read(early)).reset).toBe(false)
})
