import { box, inset, type Canvas } from '../draw/canvas'
import { button, rays, sticker } from '../draw/ornaments'
import { product } from '../draw/product'
import { text } from '../draw/text'
import { band, heading, MARGIN, masthead, type Ad } from './ad'

/** Lines: the deal in a word or two, then the discount code. */
export function offer(canvas: Canvas, ad: Ad): void {
  const { ground, tint, ink, deep, pop, paper } = ad.palette
  const { w, h } = canvas
  const [deal, code] = ad.lines
  canvas.fill(ground)
  rays(canvas, w / 2, h * 0.66, tint)
  masthead(canvas, ad, ink)
  text(canvas, deal, band(canvas, 0.11, 0.34), { font: 'poster', size: 230, colour: ink, centred: true })
  text(canvas, ad.headline, band(canvas, 0.345, 0.43), {
    font: 'round',
    size: 44,
    colour: ink,
    centred: true,
  })
  product(canvas, ad.item.art, band(canvas, 0.46, 0.85), -8)
  sticker(canvas, 'Ends Sunday', box(w - 190, h * 0.48, 156, 156), pop, deep)
  const strip = box(0, h * 0.89, w, h * 0.11)
  canvas.rect(strip, deep)
  text(canvas, `Use code ${code}`, strip, { font: 'strong', size: 32, colour: paper, centred: true })
}

/** Line: the saving. */
export function bundle(canvas: Canvas, ad: Ad): void {
  const { ground, tint, ink, deep, pop, paper } = ad.palette
  canvas.fill(ground)
  const top = heading(canvas, ad, ink)
  const [w, h] = [(canvas.w - 2 * MARGIN - 16) / 2, (canvas.h - top - MARGIN - 16) / 2]
  const cells = [0, 1, 2, 3].map((i) => box(MARGIN + (i % 2) * (w + 16), top + (i >> 1) * (h + 16), w, h))
  ad.range.forEach((item, i) => {
    const cell = cells[i]
    canvas.rect(cell, i === 0 ? tint : paper, 22)
    product(canvas, item.art, inset({ ...cell, h: h - 40 }, 18))
    const label = box(cell.x + 12, cell.y + h - 46, w - 24, 34)
    text(canvas, item.name, label, { font: 'strong', size: 22, colour: i === 0 ? ink : deep, centred: true })
  })
  canvas.rect(cells[3], pop, 22)
  text(canvas, ad.lines[0], inset(cells[3], 30), { font: 'poster', size: 110, colour: deep, centred: true })
}

/** Line: one big figure, which the headline explains. */
export function figure(canvas: Canvas, ad: Ad): void {
  const { tint, deep, pop, paper } = ad.palette
  const { w, h } = canvas
  canvas.fill(deep)
  canvas.rect(box(0, h * 0.66, w, h), tint)
  canvas.glow(band(canvas, 0.42, 0.92), '#fff', 0.35)
  masthead(canvas, ad, paper)
  text(canvas, ad.lines[0], band(canvas, 0.11, 0.32), {
    font: ad.font,
    size: 220,
    colour: pop,
    centred: true,
  })
  text(canvas, ad.headline, band(canvas, 0.335, 0.44), {
    font: 'strong',
    size: 40,
    colour: paper,
    centred: true,
  })
  product(canvas, ad.item.art, band(canvas, 0.47, 0.85))
  button(canvas, ad.action, w / 2, h * 0.93 - 34, paper, deep)
}
