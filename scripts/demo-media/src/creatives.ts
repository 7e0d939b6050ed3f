import { join } from 'node:path'
import type { Sharp } from 'sharp'
import type { ClipBrief, Niche, Product, StillBrief } from './brief'
import { CLIP_SCALE, encode } from './clips/encode'
import { storyboard } from './clips/scenes'
import { ACTIONS, primaryText } from './copy'
import { Canvas } from './draw/canvas'
import type { FontName } from './draw/fonts'
import { palettes } from './draw/palettes'
import { FEED, layouts, SQUARE, STORY, type LayoutName } from './layouts'
import type { Ad } from './layouts/ad'
import type { Creative, Cta, Cue } from './manifest'
import { pick } from './random'

/** One creative's place in its niche. */
export interface Slot {
  folder: string
  name: string
  niche: Niche
  item: Product
  index: number
  branded: boolean
}

const FONTS: FontName[] = ['grotesque', 'round', 'serif', 'poster']
const CTAS: Cta[] = [
  'SHOP_NOW',
  'SHOP_NOW',
  'SHOP_NOW',
  'SHOP_NOW',
  'LEARN_MORE',
  'LEARN_MORE',
  'ORDER_NOW',
  'SIGN_UP',
]

const FORMATS = {
  jpg: (picture: Sharp): Sharp => picture.jpeg({ quality: 74, mozjpeg: true }),
  webp: (picture: Sharp): Sharp => picture.webp({ quality: 78 }),
  png: (picture: Sharp): Sharp => picture.png({ palette: true, colours: 256, dither: 0 }),
}

function artDirect(
  { name, niche, item, index, branded }: Slot,
  headline: string,
  lines: string[],
  cta: Cta,
): Ad {
  const colours = branded ? niche.palettes.slice(0, 2) : niche.palettes.slice(2)
  return {
    headline,
    lines,
    item,
    range: niche.advertised,
    palette: palettes[colours[index % colours.length]],
    font: branded ? niche.font : pick(`${name} font`, FONTS),
    brand: branded ? niche.brand : undefined,
    action: ACTIONS[cta],
  }
}

/** A figure is half of its headline, and a review is drawn in quotation marks. */
function asRead(layout: LayoutName, { headline, lines }: Ad): string {
  if (layout === 'figure') return `${lines[0]} ${headline}`
  return layout === 'review' ? `“${headline}”` : headline
}

export async function makeStill(slot: Slot, [layoutName, headline, ...lines]: StillBrief): Promise<Creative> {
  const { name, branded } = slot
  const cta = layoutName === 'offer' || layoutName === 'bundle' ? 'GET_OFFER' : pick(`${name} cta`, CTAS)
  const ad = artDirect(slot, headline, lines, cta)
  const layout = layouts[layoutName]
  const [width, height] = pick(`${name} size`, layout.sizes)
  const canvas = new Canvas(width, height)
  layout.draw(canvas, ad)

  // PNG only for the flattest layout, where it stays small.
  const formats: (keyof typeof FORMATS)[] =
    layoutName === 'benefits' ? ['png'] : ['jpg', 'jpg', 'jpg', 'jpg', 'webp']
  const format = pick(`${name} format`, formats)
  const picture = `${name}.${format}`
  await FORMATS[format](canvas.render().removeAlpha()).toFile(join(slot.folder, picture))
  const read = asRead(layoutName, ad)
  const copy = primaryText(name, { ...ad, headline: read }, cta)
  return { picture, width, height, branded, headline: read, copy, cta, screenText: canvas.words.join('\n') }
}

export async function makeClip(slot: Slot, script: ClipBrief): Promise<Creative> {
  const { name, branded, folder } = slot
  const cta = pick(`${name} cta`, CTAS)
  const ad = artDirect(slot, script[0], [], cta)
  const size = pick(`${name} size`, [STORY, STORY, STORY, FEED, SQUARE])
  const others = slot.niche.palettes.map((key) => palettes[key]).filter((palette) => palette !== ad.palette)
  const scenes = storyboard(script, ad, size, others[0])
  const [picture, video] = [`${name}.jpg`, `${name}.mp4`]
  await encode(scenes, join(folder, video))

  const { backdrop, subject } = scenes[0]
  const input = await subject.render(CLIP_SCALE).png().toBuffer()
  const cover = FORMATS.jpg(backdrop.render(CLIP_SCALE).composite([{ input }]))
  const { width, height } = await cover.toFile(join(folder, picture))

  let duration = 0
  const transcript = scenes.map(({ caption, seconds }): Cue => {
    duration += seconds
    return { start: duration - seconds, end: duration, text: caption }
  })
  const copy = primaryText(name, ad, cta)
  const screenText = [...backdrop.words, ...subject.words].join('\n')
  return {
    picture,
    video,
    width,
    height,
    duration,
    branded,
    headline: ad.headline,
    copy,
    cta,
    screenText,
    transcript,
  }
}
