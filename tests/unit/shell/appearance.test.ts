import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { placeWindow, readAppearance } from '@main/shell/appearance'

const laptop = { x: 0, y: 25, width: 1920, height: 1055 }
const monitor = { x: -2560, y: 0, width: 2560, height: 1440 }

test('the first window is 1440 by 900, in the middle of the main screen', () => {
  expect(placeWindow(undefined, [monitor, laptop], laptop)).toEqual({
    x: 240,
    y: 103,
    width: 1440,
    height: 900,
  })
})

test('a window comes back where it was, or on the main screen when its own is unplugged', () => {
  const saved = { x: -2400, y: 100, width: 2200, height: 1300 }
  expect(placeWindow(saved, [laptop, monitor], laptop)).toEqual(saved)
  expect(placeWindow(saved, [laptop], laptop)).toEqual(laptop)
})

test('wherever it was, the window lies wholly on one screen and is large enough to use', () => {
  const [place, size] = [fc.integer({ min: -5000, max: 5000 }), fc.integer({ min: -10, max: 5000 })]
  const inside = (window, area) =>
    window.x >= area.x &&
    window.y >= area.y &&
    window.x + window.width <= area.x + area.width &&
    window.y + window.height <= area.y + area.height
  fc.assert(
    fc.property(fc.record({ x: place, y: place, width: size, height: size }), (saved) => {
      const placed = placeWindow(saved, [laptop, monitor], laptop)
      return (
        placed.width >= 1024 && placed.height >= 640 && (inside(placed, laptop) || inside(placed, monitor))
      )
    }),
    { seed: 1 },
  )
})

test.each(['', '\0\0\0', '{"theme":"da', 'null', '{"theme":7,"bounds":{"x":"left"}}'])(
  'a window file holding %j gives the first window',
  (text) => {
    const profile = mkdtempSync(join(tmpdir(), 'swipekeep-'))
    onTestFinished(() => rmSync(profile, { recursive: true }))
    writeFileSync(join(profile, 'window.json'), text)
    expect(readAppearance(profile)).toEqual({ theme: 'system', maximized: false })
  },
)
