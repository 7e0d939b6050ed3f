import { box, inset, type Canvas } from '../draw/canvas'
import { arch, button, stars, sticker } from '../draw/ornaments'
import { product, squareIn } from '../draw/product'
import { text } from '../draw/text'
import { band, heading, MARGIN, masthead, type Ad } from './ad'

function longestWord(words: string): number {
  return Math.max(...words.split(' ').map((word) => word.length))
}

/** The product on a plinth in a lit studio. */
export function hero(canvas: Canvas, ad: Ad): void {
  const { ground, tint, ink, deep, pop, paper } = ad.palette
  const { w, h } = canvas
  const floor = h * 0.84
  canvas.fill(ground)
  canvas.glow(box(-100, h * 0.25, w + 200, h * 0.8), '#fff', 0.4)
  canvas.rect(box(0, floor - 40, w, h), tint)
  const top = heading(canvas, ad, ink)
  canvas.rect(box(120, floor, 480, h), paper)
  canvas.rect(box(120, floor, 480, h), `${deep}18`)
  canvas.add(`<ellipse cx="360" cy="${floor}" rx="240" ry="36" fill="${paper}"/>`)
  const side = Math.min(500, floor - top)
  product(canvas, ad.item.art, box((w - side) / 2, floor + 8 - side, side, side))
  const claim = ad.item.benefits.find((words) => longestWord(words) < 10) ?? ad.item.benefits[0]
  sticker(canvas, claim, box(w - 186, floor - side + 10, 172, 172), pop, deep)
  button(canvas, ad.action, w / 2, (floor + h) / 2 - 14, deep, paper)
}

export function editorial(canvas: Canvas, ad: Ad): void {
  const { ground, tint, ink } = ad.palette
  canvas.fill(ground)
  const top = heading(canvas, ad, ink, 'editorial')
  const height = canvas.h - top - 96
  const width = Math.min(580, height * 1.05)
  const alcove = box((canvas.w - width) / 2, top, width, height)
  arch(canvas, alcove, tint)
  canvas.glow(alcove, '#fff', 0.45)
  const side = Math.min(width, height) * 0.76
  product(canvas, ad.item.art, box((canvas.w - side) / 2, top + height - side - height * 0.08, side, side))
  const foot = box(MARGIN, canvas.h - 76, canvas.w - 2 * MARGIN, 48)
  text(canvas, `${ad.item.benefits[0]}. ${ad.item.benefits[1]}.`, foot, {
    font: 'italic',
    size: 36,
    colour: ink,
    centred: true,
  })
}

/** Type that fills the top half, over a tilted product. */
export function poster(canvas: Canvas, ad: Ad): void {
  const { ground, tint, ink, pop, deep } = ad.palette
  const { w, h } = canvas
  canvas.fill(ground)
  canvas.circle(w * 0.68, h * 0.86, h * 0.37, tint)
  text(canvas, ad.headline, band(canvas, 0.06, 0.47), { font: 'poster', size: 190, colour: ink, top: true })
  const side = Math.min(h * 0.46, 440)
  product(canvas, ad.item.art, box(w - side - 36, h * 0.73 - side / 2, side, side), 9)
  text(canvas, ad.item.benefits[0], box(MARGIN, h * 0.52, 190, 130), {
    font: 'marker',
    size: 48,
    colour: ink,
  })
  masthead(canvas, ad, ink, box(24, h - 172, 216, 60))
  button(canvas, ad.action, 132, h - 104, pop, deep)
}

/** Words beside the product, for 16:9. */
export function banner(canvas: Canvas, ad: Ad): void {
  const { ground, tint, ink, deep, pop } = ad.palette
  canvas.fill(ground)
  canvas.circle(1040, 360, 410, tint)
  canvas.glow(box(680, 60, 600, 600), '#fff', 0.4)
  product(canvas, ad.item.art, box(750, 130, 460, 460))
  masthead(canvas, ad, ink, box(50, 70, 540, 50))
  text(canvas, ad.headline, box(50, 150, 540, 310), { font: ad.font, size: 108, colour: ink, centred: true })
  text(canvas, ad.item.benefits.slice(0, 2).join(' · '), box(50, 476, 540, 44), {
    font: 'body',
    size: 28,
    colour: ink,
    centred: true,
  })
  button(canvas, ad.action, 320, 560, pop, deep)
}

/** The headline is the quotation. */
export function review(canvas: Canvas, ad: Ad): void {
  const { ground, tint, ink, deep, paper } = ad.palette
  const { w, h } = canvas
  canvas.fill(ground)
  canvas.shape(`M0 ${h * 0.44}Q${w / 2} ${h * 0.2} ${w} ${h * 0.36}V${h}H0Z`, tint)
  masthead(canvas, ad, ink)
  product(canvas, ad.item.art, squareIn(inset(band(canvas, 0.13, 0.56), 60, 0)), -7)
  const card = band(canvas, 0.58, 0.945)
  canvas.rect(card, paper, 28)
  stars(canvas, w / 2, card.y + 46, 19, '#f5a50b')
  const quotation = box(card.x + 36, card.y + 80, card.w - 72, card.h - 144)
  text(canvas, `“${ad.headline}”`, quotation, { font: 'serif', size: 68, colour: deep, centred: true })
  text(canvas, 'Verified buyer', box(0, card.y + card.h - 56, w, 30), {
    font: 'body',
    size: 21,
    colour: deep,
    centred: true,
  })
}
