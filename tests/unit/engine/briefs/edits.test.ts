import { expect, test } from 'vitest'
import { clipLabel } from '@contract/tables/briefs'
import { appended, moved, withEdge } from '@renderer/engine/briefs/edits'

const four = appended('brief', [], ['a', 'b', 'c', 'd'])

test('an ad is in a brief once, and new ones go to the end', () => {
  expect(appended('brief', four, ['b', 'e', 'e']).map(({ ad, position }) => [ad, position])).toEqual([
    ['e', 5],
  ])
})

test('more ads than a brief can hold are refused', () => {
  expect(() =>
    appended(
      'brief',
      four,
      Array.from({ length: 197 }, (_, at) => `${at}`),
    ),
  ).toThrow(/200 references/)
})

test.each([
  ['a', 'c', 'bcad'],
  ['d', 'a', 'dabc'],
  ['b', 'gone', 'abcd'],
])('moving %s to the place of %s gives %s', (from, to, order) => {
  const changed = moved(four, `${from} brief`, `${to} brief`).put?.references ?? []
  const rows = [...new Map([...four, ...changed].map((row) => [row.key, row])).values()]
  expect(
    rows
      .sort((a, b) => a.position - b.position)
      .map(({ ad }) => ad)
      .join(''),
  ).toBe(order)
})

test('a clip never ends before it starts', () => {
  expect(clipLabel(withEdge(undefined, 'end', 59.97))).toBe('0:00.0 to 1:00.0')
  expect(withEdge({ start: 1, end: 4 }, 'start', 2.04)).toEqual({ start: 2, end: 4 })
  expect(clipLabel(withEdge({ start: 1, end: 4 }, 'start', 65))).toBe('1:05.0 to the end')
  expect(withEdge({ start: 3 }, 'end', 2)).toEqual({ start: 0, end: 2 })
  expect(() => withEdge(undefined, 'end', 0)).toThrow(/Play the video/)
})
