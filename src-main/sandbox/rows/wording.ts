import type { Launch } from '../catalogue/launches'
import { cycle } from '../random'

const landingKinds = ['product', 'collection', 'homepage', 'lp', 'product', 'instagram', 'facebook']

/** The live service names the kind of landing page where the specification names a funnel stage. */
export function funnelOf({ funnel, lot }: Launch, recorded: boolean): string | undefined {
  if (!recorded) return funnel
  return lot % 10 === 9 ? undefined : cycle(landingKinds, lot)
}

export function ctaOf({ creative: { cta } }: Launch): { text: string; type: string } {
  return { text: cta.charAt(0) + cta.slice(1).toLowerCase().replaceAll('_', ' '), type: cta }
}

export function hashtagsOf({ shop, lot }: Launch): string[] {
  const tags = [0, 1, 2].map((place) => cycle(shop.niche.hashtags, lot + place).replace('#', ''))
  return [...new Set([...tags, shop.handle])]
}

export function captionOf(launch: Launch): string {
  const tags = hashtagsOf(launch).map((tag) => `#${tag}`)
  return `${launch.creative.headline}\n${launch.copy} ${tags.join(' ')}`
}

export function slug(text: string): string {
  return text.toLowerCase().replace(/\W+/g, '-')
}

/** The live service leaves out the zone, and gives some moments six decimals. */
export function timestamp(time: number, recorded: boolean): string {
  const text = new Date(time).toISOString()
  if (!recorded) return text.replace('.000Z', 'Z')
  return text.endsWith(':00.000Z') ? text.slice(0, -5) : text.replace('Z', '000')
}
