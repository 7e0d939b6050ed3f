import { box, inset, type Box, type Canvas } from '../draw/canvas'
import { arrow, button, cross, tick } from '../draw/ornaments'
import { product } from '../draw/product'
import { text } from '../draw/text'
import { heading, MARGIN, type Ad } from './ad'

function drained(canvas: Canvas, draw: () => void): void {
  canvas.add('<filter id="grey"><feColorMatrix type="saturate" values="0"/></filter>')
  canvas.group('filter="url(#grey)" opacity=".5"', draw)
}

/** Lines: the rival's three faults. */
export function versus(canvas: Canvas, ad: Ad): void {
  const { ground, ink, deep, pop, paper } = ad.palette
  const { art, benefits } = ad.item
  canvas.fill(ground)
  const top = heading(canvas, ad, ink)
  const height = canvas.h - top - 36
  const rows = top + height - 3 * 68 - 12
  const column = (x: number, title: string, points: string[], ours: boolean): void => {
    const colour = ours ? deep : '#5d5a56'
    canvas.rect(box(x, top, 316, height), ours ? paper : '#e4e2de', 24)
    text(canvas, title, box(x, top + 14, 316, 50), { font: 'round', size: 32, colour, centred: true })
    const stage = box(x + 24, top + 72, 268, rows - top - 86)
    if (ours) product(canvas, art, stage)
    else
      drained(canvas, () => product(canvas, typeof art === 'string' ? art : 'package', inset(stage, 22), 12))
    points.forEach((point, i) => {
      const y = rows + i * 68
      if (ours) tick(canvas, x + 40, y + 34, deep, pop)
      else cross(canvas, x + 40, y + 34)
      text(canvas, point, box(x + 72, y + 4, 230, 60), { font: 'strong', size: 24, colour })
    })
  }
  column(36, ad.brand ?? 'Ours', benefits, true)
  column(368, 'Theirs', ad.lines, false)
}

export function benefits(canvas: Canvas, ad: Ad): void {
  const { ground, tint, ink, deep, pop, paper } = ad.palette
  canvas.fill(ground)
  const top = heading(canvas, ad, ink)
  const middle = (top + canvas.h - 100) / 2
  canvas.circle(150, middle, Math.min(270, middle - top + 10), tint)
  product(canvas, ad.item.art, box(24, middle - 175, 350, 350), -6)
  ad.item.benefits.forEach((benefit, i) => {
    const y = middle + (i - 1) * 116
    canvas.rect(box(392, y - 49, 296, 98), paper, 22)
    tick(canvas, 428, y, deep, pop)
    text(canvas, benefit, box(460, y - 40, 214, 80), { font: 'strong', size: 28, colour: deep })
  })
  button(canvas, ad.action, canvas.w / 2, canvas.h - 100, pop, deep)
}

export function callouts(canvas: Canvas, ad: Ad): void {
  const { ground, tint, ink } = ad.palette
  const { w, h } = canvas
  canvas.fill(ground)
  const top = heading(canvas, ad, ink)
  const middle = (top + h) / 2
  canvas.circle(w / 2, middle, 200, tint)
  product(canvas, ad.item.art, box(w / 2 - 170, middle - 180, 340, 340))
  const note = (i: number, x: number, y: number): void =>
    text(canvas, ad.item.benefits[i], box(x + 10, y, 160, 92), {
      font: 'marker',
      size: 44,
      colour: ink,
      centred: true,
    })
  note(0, 16, middle - 230)
  arrow(canvas, [96, middle - 132], [170, middle - 70], ink)
  note(1, w - 200, middle - 220)
  arrow(canvas, [w - 84, middle - 120], [w - 162, middle - 30], ink)
  note(2, 18, middle + 128)
  arrow(canvas, [84, middle + 124], [164, middle + 60], ink)
}

/** Lines: life before, then life after. */
export function beforeAfter(canvas: Canvas, ad: Ad): void {
  const { ground, tint, ink, deep, pop, paper } = ad.palette
  const { w, h } = canvas
  canvas.fill(ground)
  const top = heading(canvas, ad, ink)
  const stage = (x: number): Box => box(x + 30, top + 104, w / 2 - 60, h - top - 250)
  const caption = (x: number, words: string, colour: string): void =>
    text(canvas, words, box(x + MARGIN / 2, h - 128, w / 2 - MARGIN, 100), {
      font: 'marker',
      size: 46,
      colour,
      centred: true,
    })
  canvas.rect(box(0, top, w / 2, h), '#dcdad6')
  canvas.rect(box(w / 2, top, w / 2, h), tint)
  button(canvas, 'Before', w / 4, top + 24, paper, '#4c4a47')
  drained(canvas, () => product(canvas, 'weary-face', inset(stage(0), 30), -10))
  caption(0, ad.lines[0], '#4c4a47')
  button(canvas, 'After', w * 0.75, top + 24, pop, deep)
  product(canvas, ad.item.art, stage(w / 2))
  caption(w / 2, ad.lines[1], ink)
}
