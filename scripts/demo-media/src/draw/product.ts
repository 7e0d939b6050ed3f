import type { Art } from '../brief'
import { box, inset, type Box, type Canvas } from './canvas'
import { emoji } from './emoji'
import { packshot } from './packshot'

/** The largest square that fits in the middle of an area. */
export function squareIn(area: Box): Box {
  const side = Math.min(area.w, area.h)
  return inset(area, (area.w - side) / 2, (area.h - side) / 2)
}

export function product(canvas: Canvas, art: Art, area: Box, tilt = 0): void {
  const square = squareIn(area)
  const { x, y, w } = square
  if (tilt === 0) canvas.glow(box(x, y + w * 0.93, w, w * 0.13), '#000', 0.34)
  canvas.group(`transform="rotate(${tilt} ${x + w / 2} ${y + w / 2})"`, () => {
    if (typeof art === 'string') emoji(canvas, art, square)
    else packshot(canvas, art, square)
  })
}
