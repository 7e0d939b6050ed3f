import type { Product } from '../brief'
import { box, type Box, type Canvas } from '../draw/canvas'
import type { FontName } from '../draw/fonts'
import type { Palette } from '../draw/palettes'
import { text } from '../draw/text'

export interface Ad {
  headline: string
  lines: string[]
  item: Product
  range: Product[]
  palette: Palette
  font: FontName
  /** Absent from ads that the catalogue lends to other brands. */
  brand?: string
  action: string
}

export const MARGIN = 48

/** A strip between the margins, from one share of the height to another. */
export function band(canvas: Canvas, from: number, to: number): Box {
  return box(MARGIN, canvas.h * from, canvas.w - 2 * MARGIN, canvas.h * (to - from))
}

/** The wordmark, or the product's name in its place. */
export function masthead(canvas: Canvas, ad: Ad, colour: string, area: Box = box(0, 26, canvas.w, 46)): void {
  if (ad.brand) text(canvas, ad.brand, area, { font: ad.font, size: 38, colour, centred: true })
  else text(canvas, ad.item.name.toUpperCase(), area, { font: 'strong', size: 20, colour, centred: true })
}

/** The masthead and a centred headline. Returns the y below them. */
export function heading(canvas: Canvas, ad: Ad, colour: string, font: FontName = ad.font): number {
  const area = box(MARGIN, 86, canvas.w - 2 * MARGIN, canvas.h * 0.21)
  masthead(canvas, ad, colour)
  text(canvas, ad.headline, area, { font, size: 104, colour, centred: true })
  return area.y + area.h + 20
}
