import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Creative {
  /** File names within the media folder. A video's picture is its cover. */
  picture: string
  video?: string
  duration?: number
  /** It shows the name of the niche's lead brand, so no other brand may run it. */
  branded: boolean
  headline: string
  copy: string
  /** The button's type, such as `SHOP_NOW`. */
  cta: string
  screenText: string
  transcript?: { start: number; end: number; text: string }[]
}

export interface Niche {
  niche: string
  brand: { id: string; name: string; description: string }
  products: string[]
  hashtags: string[]
  creatives: Creative[]
}

export function readNiches(mediaFolder: string): Niche[] {
  const listed = JSON.parse(readFileSync(join(mediaFolder, 'creatives.json'), 'utf8')) as { niches: Niche[] }
  return listed.niches
}

/** Keeps the order, except that every creative comes once before any comes again. */
export function withoutNearRepeats<Item>(
  items: readonly Item[],
  creativeOf: (item: Item) => Creative,
): Item[] {
  const seen = new Map<Creative, number>()
  const rounds: Item[][] = []
  for (const item of items) {
    const round = seen.get(creativeOf(item)) ?? 0
    seen.set(creativeOf(item), round + 1)
    ;(rounds[round] ??= []).push(item)
  }
  return rounds.flat()
}
