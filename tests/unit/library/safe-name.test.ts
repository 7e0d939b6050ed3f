import fc from 'fast-check'
import { expect, test } from 'vitest'
import { safeName } from '@main/library/safe-name'

test.each([
  ['Hooks 9:16', 'Hooks 9 16'],
  ['Acme Inc.', 'Acme Inc'],
  ['../x', 'x'],
  ['aux.com', 'aux_.com'],
  ['NUL', 'NUL_'],
  [' ... ', 'Untitled'],
  ['Cafe\u0301 日本語', 'Caf\u00e9 日本語'],
  ['🔥'.repeat(70), '🔥'.repeat(30)],
])('%s is saved as %s', (text, name) => {
  expect(safeName(text)).toBe(name)
})

test('any text gives a visible name that Windows, macOS and Linux accept, within its bytes', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('con', 'COM1', '.', ' ', '/', '\\', ':', '\ud83d'),
  )
  fc.assert(
    fc.property(fc.array(piece), fc.integer({ min: 4, max: 60 }), (pieces, maxBytes) => {
      const name = safeName(pieces.join(''), maxBytes)
      expect(Buffer.byteLength(name)).toBeLessThanOrEqual(maxBytes)
      expect(name.isWellFormed()).toBe(true)
      expect(name).not.toMatch(/^$|^[. ]|[. ]$|[<>:"/\\|?*\p{Cc}]|^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/iu)
    }),
    { seed: 3, numRuns: 1000 },
  )
})
