import { box, inset, type Canvas } from '../draw/canvas'
import { button, tick } from '../draw/ornaments'
import { product } from '../draw/product'
import { text } from '../draw/text'
import { band, MARGIN, masthead, type Ad } from './ad'

const SCREEN_INK = '#1c1c1e'

/** A checklist in a phone's notes app. */
export function notes(canvas: Canvas, ad: Ad): void {
  const { w, h } = canvas
  const amber = '#c98a00'
  canvas.fill('#fffdf7')
  canvas.line('M62 42l-14 14l14 14', amber, 4)
  text(canvas, 'Notes', box(76, 36, 200, 40), { font: 'body', size: 30, colour: amber })
  text(canvas, 'Done', box(w - 122, 36, 100, 40), { font: 'strong', size: 30, colour: amber })
  const title = box(MARGIN, 100, w - 2 * MARGIN, h * 0.18)
  text(canvas, ad.headline, title, { font: 'grotesque', size: 76, colour: SCREEN_INK })
  const list = title.y + title.h + 40
  ad.item.benefits.forEach((benefit, i) => {
    tick(canvas, MARGIN + 20, list + i * 62, '#f2b01e', '#fff')
    text(canvas, benefit, box(106, list + i * 62 - 26, 560, 52), {
      font: 'body',
      size: 35,
      colour: SCREEN_INK,
    })
  })
  const photo = box(MARGIN, list + 176, w - 2 * MARGIN, h - list - 212)
  canvas.rect(photo, ad.palette.tint, 24)
  product(canvas, ad.item.art, inset({ ...photo, h: photo.h - 50 }, 24))
  masthead(canvas, ad, ad.palette.ink, box(0, photo.y + photo.h - 58, w, 44))
}

/** The headline is a friend's message. Line: the reply. */
export function chat(canvas: Canvas, ad: Ad): void {
  const { w, h } = canvas
  const bubble = Math.max(124, h * 0.135)
  canvas.fill('#fff')
  canvas.rect(box(0, 0, w, 96), '#f4f4f6')
  masthead(canvas, ad, SCREEN_INK)
  const question = box(32, 124, 540, bubble)
  canvas.rect(question, '#e9e9eb', 38)
  text(canvas, ad.headline, inset(question, 32, 16), { font: 'strong', size: 44, colour: SCREEN_INK })
  const photo = box(w - 512, 144 + bubble, 480, h - 2 * bubble - 196)
  canvas.rect(photo, ad.palette.tint, 38)
  canvas.glow(photo, '#fff', 0.4)
  product(canvas, ad.item.art, inset(photo, 36))
  const reply = box(w - 572, h - bubble - 36, 540, bubble)
  canvas.rect(reply, '#0a72ef', 38)
  text(canvas, ad.lines[0], inset(reply, 32, 16), { font: 'body', size: 38, colour: '#fff' })
}

/** The headline is a web search, and the product its answer. */
export function search(canvas: Canvas, ad: Ad): void {
  const { ground, tint, ink, deep, pop } = ad.palette
  const { w, h } = canvas
  canvas.fill(ground)
  canvas.circle(w / 2, h * 0.95, h * 0.46, tint)
  masthead(canvas, ad, ink)
  const field = box(36, h * 0.13, w - 72, 132)
  canvas.rect(field, '#fff', 44)
  canvas.line(`M106 ${field.y + 73}a17 17 0 1 0 -.1 .1l14 14`, '#77777d', 5)
  text(canvas, ad.headline, box(144, field.y + 14, 510, 104), {
    font: 'strong',
    size: 40,
    colour: SCREEN_INK,
  })
  text(canvas, 'Found it.', box(0, field.y + 146, w, h * 0.1), {
    font: 'marker',
    size: 84,
    colour: ink,
    centred: true,
  })
  product(canvas, ad.item.art, band(canvas, 0.25 + 160 / h, 0.85))
  button(canvas, ad.action, w / 2, h * 0.93 - 34, pop, deep)
}
