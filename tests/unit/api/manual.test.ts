import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { assumed } from '@contract/service/assumed'

test('the manual lists every assumed shape with its basis, and no other', () => {
  const manual = readFileSync(new URL('../../../docs/api.md', import.meta.url), 'utf8')
  const rows = [...manual.matchAll(/^\|[^|]+\| (.+?) +\| (recorded|client|guess) +\|\r?$/gm)]
  expect(rows.map(([, shape, basis]) => [shape, basis])).toEqual(
    assumed.map(({ shape, basis }) => [shape, basis]),
  )
})
