// Generated creatives and altered copies of them, to measure variant matching on.
import { createHash } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import PQueue from 'p-queue'
import type { Tables } from '@contract/tables'

export const alterations = ['resized', 'recompressed', 'captioned'] as const
type Version = 'original' | (typeof alterations)[number]

export interface Drawn {
  /** The key that it has once imported. */
  ad: string
  creative: number
  version: Version
}

export const localKey = (bytes: Buffer) => `local:${createHash('sha256').update(bytes).digest('hex')}`

/** Three in four creatives share a template with this many in all: its layout, colours, font and button. */
const perTemplate = 20

/** Runs in the page. Gives each version in base64. */
async function draw({ seed = 0, creative = 0, width = 0, versions = [] as Version[], perTemplate = 0 }) {
  const seeded = (a: number, b: number) => {
    let state = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(a, 0x85ebca6b) ^ Math.imul(b, 0xc2b2ae35)
    return (from = 0, to = 1) => {
      let t = Math.imul((state += 0x6d2b79f5) ^ (state >>> 15), state | 1)
      t ^= t + Math.imul(t ^ (t >>> 7), t | 61)
      return from + (((t ^ (t >>> 14)) >>> 0) / 2 ** 32) * (to - from)
    }
  }
  const own = seeded(1, creative)
  const family = Math.floor(creative / perTemplate)
  const style = family % 4 === 3 ? seeded(2, creative) : seeded(3, family)
  const pick = <Item>(items: Item[], random = own) => items[Math.floor(random(0, items.length))]!
  const vocabulary = (
    'fresh better morning sleep skin coffee glow save today only never again finally softer stronger daily ' +
    'secret simple bundle free shipping love your new the best gift home summer winter why stop try real results'
  ).split(' ')
  const phrase = () => [1, 2, 3].map(() => pick(vocabulary)).join(' ')

  const height = Math.round(width * pick([1, 1.25, 1.25, 16 / 9], style))
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!
  const fill = (colour: string, x: number, y: number, w: number, h: number) => {
    pen.fillStyle = colour
    pen.fillRect(x * width, y * height, w * width, h * height)
  }
  const font = pick(['bold #px sans-serif', 'bold #px serif', '#px sans-serif'], style)
  const write = (text: string, colour: string, x: number, y: number, size: number) => {
    Object.assign(pen, { fillStyle: colour, textAlign: 'center', textBaseline: 'middle' })
    pen.font = font.replace('#', String(Math.round(size * width)))
    pen.fillText(text, x * width, y * height, 0.92 * width)
  }
  const [hue, dark] = [style(0, 360), style() < 0.4]
  const tone = (light: number) => `hsl(${hue} 60% ${dark ? 100 - light : light}%)`
  const layout = pick(['packshot', 'packshot', 'photo', 'photo', 'words'], style)
  const [top, size, across] = [style(0.08, 0.16), style(0.35, 0.55), style(0.38, 0.62)]

  fill(tone(style(80, 94)), 0, 0, 1, 1)
  fill(tone(70), 0, style(0.6, 0.85), 1, 1)
  if (layout === 'packshot') {
    const products = [...'🍎🍩🎧👟👜🎸📷🧸🚲🌵🍕⌚🎒🧴🕶🪑🎮🍷🧢💄🏀🔦📚🧦🥑']
    write(products[(creative + family) % products.length]!, '#000', across, 0.56, size)
  } else if (layout === 'photo') {
    pen.save()
    pen.beginPath()
    pen.rect(0.06 * width, 0.3 * height, 0.88 * width, 0.52 * height)
    pen.clip()
    const scene = own(0, 360)
    for (let blob = 0; blob < 50; blob++) {
      pen.fillStyle = `hsl(${scene + own(-40, 40)} ${own(10, 60)}% ${own(15, 85)}% / 60%)`
      pen.beginPath()
      pen.ellipse(
        own(0, width),
        own(0, height),
        own(0.03, 0.3) * width,
        own(0.03, 0.2) * width,
        own(0, 3),
        0,
        7,
      )
      pen.fill()
    }
    pen.restore()
  } else for (const y of [0.36, 0.47, 0.58, 0.69]) write(phrase(), tone(20), 0.5, y, 0.07)
  for (const line of [0, 1]) write(phrase(), tone(12), 0.5, top + (line * 0.09 * width) / height, 0.075)
  fill(tone(20), 0.33, 0.87, 0.34, 0.07)
  write('Shop now', tone(95), 0.5, 0.905, 0.045)

  async function encode(scale: number, type: string, quality: number) {
    const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale))
    const copy = canvas.getContext('2d', { willReadFrequently: true })!
    copy.imageSmoothingQuality = 'high'
    copy.drawImage(pen.canvas, 0, 0, canvas.width, canvas.height)
    return (await (await canvas.convertToBlob({ type, quality })).bytes()).toBase64()
  }
  const makers = {
    original: () => encode(1, 'image/jpeg', 0.9),
    resized: () => encode(pick([own(0.3, 0.8), own(0.3, 0.8), own(1.2, 1.6)]), 'image/jpeg', 0.8),
    recompressed: () => encode(1, pick(['image/jpeg', 'image/jpeg', 'image/webp']), own(0.25, 0.6)),
    // Last, because it draws on the original: a bar, a sticker or bare words, anywhere.
    captioned: () => {
      const [tall, y, wide] = [own(0.06, 0.14), own(0, 0.86), pick([1, 0.6, 0])]
      const [ground, ink] = pick([
        ['#000', '#fff'],
        ['#fff', '#000'],
        ['#e11', '#fff'],
        ['#0008', '#ff0'],
      ])
      fill(ground!, (1 - wide) / 2, y, wide, tall)
      write(phrase(), ink!, 0.5, y + tall / 2, 0.05)
      return encode(own(0.7, 1), 'image/jpeg', 0.7)
    },
  }
  const files: string[] = []
  for (const version of versions) files.push(await makers[version]())
  return files
}

/** Writes `count` unrelated creatives into a folder, and one copy of each kind for every `copyEvery`th of them. */
export async function drawCreatives(
  page: Page,
  folder: string,
  {
    seed,
    count,
    copyEvery,
    width = 540,
  }: { seed: number; count: number; copyEvery?: number; width?: number },
): Promise<Drawn[]> {
  await mkdir(folder, { recursive: true })
  const drawOne = async (creative: number): Promise<Drawn[]> => {
    const versions: Version[] = ['original', ...(copyEvery && creative % copyEvery === 0 ? alterations : [])]
    const files = await page.evaluate(draw, { seed, creative, width, versions, perTemplate })
    return Promise.all(
      versions.map(async (version, at) => {
        const bytes = Buffer.from(files[at]!, 'base64')
        await writeFile(join(folder, `${creative} ${version}.jpg`), bytes)
        return { ad: localKey(bytes), creative, version }
      }),
    )
  }
  const turns = new PQueue({ concurrency: 8 })
  return (await turns.addAll(Array.from({ length: count }, (_, creative) => () => drawOne(creative)))).flat()
}

/** Recall is of copies that share a stack with their original. Precision is of all pairs that share a stack. */
export function scoreStacks(drawn: Drawn[], stacks: Tables['stacks'][]) {
  const stackOf = new Map(stacks.map(({ key, stack }) => [key, stack]))
  const label = ({ ad }: Drawn) => stackOf.get(ad) ?? ad
  const originals = drawn.filter(({ version }) => version === 'original')
  const recall = (copies: Drawn[]) =>
    copies.filter((copy) => label(copy) === label(originals[copy.creative]!)).length / copies.length
  function pairs(groupOf: (each: Drawn) => string) {
    const sizes = new Map<string, number>()
    for (const each of drawn) sizes.set(groupOf(each), (sizes.get(groupOf(each)) ?? 0) + 1)
    return [...sizes.values()].reduce((sum, size) => sum + (size * (size - 1)) / 2, 0)
  }
  return {
    recall: recall(drawn.filter(({ version }) => version !== 'original')),
    recallOf: (wanted: Version) => recall(drawn.filter(({ version }) => version === wanted)),
    precision: pairs((each) => `${label(each)} ${each.creative}`) / pairs(label),
  }
}
