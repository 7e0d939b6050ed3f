import type { Canvas } from '../draw/canvas'
import type { Ad } from './ad'
import { beforeAfter, benefits, callouts, versus } from './arguments'
import { bundle, figure, offer } from './offers'
import { chat, notes, search } from './screenshots'
import { banner, editorial, hero, poster, review } from './showcase'

export type Size = [width: number, height: number]

interface Layout {
  draw: (canvas: Canvas, ad: Ad) => void
  sizes: Size[]
}

export const SQUARE: Size = [720, 720]
export const FEED: Size = [720, 900]
export const STORY: Size = [720, 1280]
const WIDE: Size = [1280, 720]

export const layouts = {
  hero: { draw: hero, sizes: [SQUARE, FEED, FEED] },
  editorial: { draw: editorial, sizes: [FEED, FEED, STORY] },
  poster: { draw: poster, sizes: [SQUARE, FEED] },
  banner: { draw: banner, sizes: [WIDE] },
  review: { draw: review, sizes: [SQUARE, FEED] },
  offer: { draw: offer, sizes: [SQUARE, FEED, STORY] },
  bundle: { draw: bundle, sizes: [FEED] },
  figure: { draw: figure, sizes: [SQUARE, FEED, STORY] },
  versus: { draw: versus, sizes: [FEED] },
  benefits: { draw: benefits, sizes: [SQUARE] },
  callouts: { draw: callouts, sizes: [SQUARE] },
  beforeAfter: { draw: beforeAfter, sizes: [SQUARE, FEED] },
  notes: { draw: notes, sizes: [FEED, STORY] },
  chat: { draw: chat, sizes: [FEED, STORY] },
  search: { draw: search, sizes: [SQUARE, FEED] },
} satisfies Record<string, Layout>

export type LayoutName = keyof typeof layouts
