import type { ClipBrief } from '../brief'
import { box, Canvas, inset } from '../draw/canvas'
import { arch, button, rays, stars, tick } from '../draw/ornaments'
import type { Palette } from '../draw/palettes'
import { product } from '../draw/product'
import { text } from '../draw/text'
import type { Size } from '../layouts'
import { band, masthead, type Ad } from '../layouts/ad'
import { pick } from '../random'

/** The subject moves over the backdrop, which holds the caption. */
export interface Scene {
  caption: string
  seconds: number
  backdrop: Canvas
  subject: Canvas
}

function scene(caption: string, size: Size, ground: string): Scene {
  const backdrop = new Canvas(...size)
  backdrop.fill(ground)
  const seconds = caption.split(' ').length > 6 ? 3 : 2
  return { caption, seconds, backdrop, subject: new Canvas(...size) }
}

function subtitle(
  { backdrop, caption }: Scene,
  from: number,
  to: number,
  plate: string,
  colour: string,
): void {
  const area = inset(band(backdrop, from, to), 24, 0)
  text(backdrop, caption, area, { font: 'round', size: 64, colour, plate, centred: true })
}

function studioHook(caption: string, ad: Ad, size: Size): Scene {
  const { ground, tint, ink, deep } = ad.palette
  const shot = scene(caption, size, ground)
  const { backdrop, subject } = shot
  backdrop.rect(box(0, backdrop.h * 0.76, backdrop.w, backdrop.h), tint)
  backdrop.glow(box(-60, backdrop.h * 0.3, backdrop.w + 120, backdrop.h * 0.65), '#fff', 0.4)
  subtitle(shot, 0.09, 0.34, '#fff', deep)
  masthead(backdrop, ad, ink, band(backdrop, 0.9, 0.96))
  product(subject, ad.item.art, inset(band(subject, 0.4, 0.85), 50, 0))
  return shot
}

/** Opens as a reply to a viewer's comment. */
function replyHook(caption: string, ad: Ad, size: Size): Scene {
  const { ground, tint, ink, deep } = ad.palette
  const shot = scene(caption, size, tint)
  const { backdrop, subject } = shot
  backdrop.circle(backdrop.w / 2, backdrop.h * 0.64, Math.min(330, backdrop.h * 0.27), ground)
  const card = band(backdrop, 0.06, 0.32)
  backdrop.rect(card, '#fff', 30)
  backdrop.shape(`M${card.x + 40} ${card.y + card.h - 2}v38l44 -38z`, '#fff')
  text(backdrop, 'Replying to your comments', box(card.x + 32, card.y + 18, 500, 36), {
    font: 'body',
    size: 24,
    colour: '#6b6b72',
  })
  text(backdrop, caption, box(card.x + 32, card.y + 58, card.w - 64, card.h - 78), {
    font: 'grotesque',
    size: 76,
    colour: deep,
  })
  masthead(backdrop, ad, ink, band(backdrop, 0.92, 0.98))
  product(subject, ad.item.art, inset(band(subject, 0.42, 0.87), 50, 0), 8)
  return shot
}

function titleHook(caption: string, ad: Ad, size: Size): Scene {
  const { tint, deep, pop, paper } = ad.palette
  const shot = scene(caption, size, tint)
  const { backdrop, subject } = shot
  const { w, h } = backdrop
  backdrop.glow(band(backdrop, 0, 0.62), '#fff', 0.5)
  backdrop.shape(`M0 ${h * 0.62}L${w} ${h * 0.56}V${h}H0Z`, deep)
  text(backdrop, caption, band(backdrop, 0.65, 0.9), {
    font: 'poster',
    size: 130,
    colour: pop,
    centred: true,
  })
  masthead(backdrop, ad, paper, band(backdrop, 0.91, 0.97))
  product(subject, ad.item.art, inset(band(subject, 0.09, 0.55), 50, 0), -8)
  return shot
}

function reveal(caption: string, ad: Ad, size: Size, { ground, tint, deep }: Palette): Scene {
  const shot = scene(caption, size, ground)
  rays(shot.backdrop, size[0] / 2, size[1] * 0.38, tint)
  subtitle(shot, 0.72, 0.92, deep, '#fff')
  product(shot.subject, ad.item.art, inset(band(shot.subject, 0.12, 0.64), 50, 0), -10)
  return shot
}

function proof(caption: string, ad: Ad, size: Size): Scene {
  const { deep, pop, paper } = ad.palette
  const shot = scene(caption, size, deep)
  const { subject } = shot
  subtitle(shot, 0.72, 0.92, pop, deep)
  ad.item.benefits.forEach((benefit, i) => {
    const card = band(subject, 0.14 + i * 0.17, 0.28 + i * 0.17)
    subject.rect(card, paper, 28)
    tick(subject, card.x + 56, card.y + card.h / 2, deep, pop)
    text(subject, benefit, box(card.x + 100, card.y, card.w - 124, card.h), {
      font: 'round',
      size: 46,
      colour: deep,
    })
  })
  return shot
}

function close(caption: string, ad: Ad, size: Size): Scene {
  const { ground, tint, ink, deep, pop } = ad.palette
  const shot = scene(caption, size, ground)
  const { backdrop, subject } = shot
  arch(backdrop, box(90, backdrop.h * 0.4, backdrop.w - 180, backdrop.h * 0.6), tint)
  masthead(backdrop, ad, ink, band(backdrop, 0.05, 0.11))
  text(backdrop, caption, band(backdrop, 0.13, 0.3), { font: ad.font, size: 88, colour: ink, centred: true })
  stars(backdrop, backdrop.w / 2, backdrop.h * 0.355, 18, ink)
  button(backdrop, ad.action, backdrop.w / 2, backdrop.h * 0.87, pop, deep)
  product(subject, ad.item.art, band(subject, 0.5, 0.82))
  return shot
}

export function storyboard(script: ClipBrief, ad: Ad, size: Size, contrast: Palette): Scene[] {
  return [
    pick(script[0], [studioHook, replyHook, titleHook])(script[0], ad, size),
    reveal(script[1], ad, size, contrast),
    proof(script[2], ad, size),
    close(script[3], ad, size),
  ]
}
