import { cycle, seeded, type Random } from '../random'
import { day } from '../time'
import type { Creative, Niche } from './creatives'
import { apps, countries, payments, shopPlatforms, technologies, themes, type Country } from './vocabulary'

/** What never changes about a brand. */
export interface Shop {
  id: string
  name: string
  handle: string
  description: string
  niche: Niche
  /** The creatives that it may run. */
  creatives: Creative[]
  isLead: boolean
  country: Country
  markets: Country[]
  /** A second domain under which the recorded row form repeats some of its ads. */
  countryDomain: string
  platform: string
  theme: string
  technologies: string[]
  apps: string[]
  payments: string[]
  pages: Page[]
  /** Its share of all launches, relative to other brands. */
  weight: number
  /** Under the service's field names. */
  figures: Record<string, number> & { monthly_visits: number; product_count: number; avg_price_usd: number }
}

export interface Page {
  id: string
  name: string
  likes: number
  createdAt: number
}

const firstWords =
  `Alder Amber Arlo Aster Birch Bramble Cedar Cinder Clover Cobalt Coral Dune Ember Fable Fenn Flint
  Hazel Heron Indigo Juniper Kestrel Lark Linden Lumen Maple Marlow Moss Nimbus Oriel Otter Pebble Quill Rowan Sable
  Sorrel Tansy Thistle Umber Vesper Willow Wren`.split(/\s+/)
const lastWords =
  `Lane Works Supply Goods House Studio Collective Club Made Market North Row Society Standard Union
  Yard Field Harbor Ridge Grove Bay Craft Theory`.split(/\s+/)

function inventIdentity(serial: number, niche: Niche): Niche['brand'] {
  // The two lists have coprime lengths, so every pair comes before one repeats.
  const round = Math.floor(serial / (firstWords.length * lastWords.length))
  const name = `${cycle(firstWords, serial)} ${cycle(lastWords, serial)}${round ? ` ${round + 1}` : ''}`
  const goods = `${cycle(niche.products, serial)} and ${cycle(niche.products, serial + 1)}`
  return {
    id: `${name.toLowerCase().replaceAll(' ', '')}.example`,
    name,
    description: `An independent ${niche.niche.toLowerCase()} shop, best known for its ${goods}.`,
  }
}

function inventFigures(random: Random, isLead: boolean, origin: number): Shop['figures'] {
  const visits = Math.round(isLead ? random.scaled(4e5, 4e6) : random.scaled(5e3, 9e5))
  const price = Math.round(random.scaled(14, 180) * 100) / 100
  const sales = Math.round(visits * price * random.scaled(0.012, 0.03))
  const instagram = Math.round(visits * random.scaled(0.1, 1.2))
  const tiktok = Math.round(visits * random.scaled(0.03, 0.9))
  return {
    monthly_visits: visits,
    growth_30d: Math.round(random.fraction() * 600 - 180) / 10,
    product_count: !isLead && random.chance(0.03) ? 0 : Math.round(random.scaled(12, 900)),
    avg_price_usd: price,
    estimated_sales: sales,
    min_revenue: Math.round(sales * 0.7),
    max_revenue: Math.round(sales * 1.4),
    instagram_follower_count: instagram,
    tiktok_follower_count: tiktok,
    combined_followers: instagram + tiktok,
    created_at: origin - random.int(400, 1500) * day,
  }
}

/** The first brand of each niche is its lead. */
export function inventShops(seed: number, count: number, niches: Niche[], origin: number): Shop[] {
  const unbranded = (niche: Niche): Creative[] => niche.creatives.filter(({ branded }) => !branded)
  const followed = niches.filter((niche) => unbranded(niche).length > 0)

  return Array.from({ length: count }, (_, serial): Shop => {
    const random = seeded(seed, 'brand', serial)
    const isLead = serial < niches.length
    const niche = cycle(isLead ? niches : followed, serial)
    const identity = isLead ? niche.brand : inventIdentity(serial, niche)
    const country = random.chance(0.3) ? cycle(countries, 0) : random.pick(countries)
    const abroad = isLead || random.chance(0.8) ? random.some(countries, 4, 8) : []
    const figures = inventFigures(random, isLead, origin)
    return {
      ...identity,
      handle: identity.id.replace(/\..*/, ''),
      niche,
      creatives: isLead ? niche.creatives : unbranded(niche),
      isLead,
      country,
      markets: [...new Set([country, ...abroad])],
      countryDomain: `de.${identity.id}`,
      platform: random.chance(0.6) ? 'shopify' : random.pick(shopPlatforms),
      theme: random.pick(themes),
      technologies: random.some(technologies, 2, 5),
      apps: random.some(apps, 1, 4),
      payments: random.some(payments, 3, 7),
      pages: [identity.name, `${identity.name} Journal`].slice(0, random.int(1, 2)).map((name) => ({
        id: `10${random.digits(8)}${String(serial).padStart(5, '0')}`,
        name,
        likes: Math.round(figures.monthly_visits * random.scaled(0.02, 0.4)),
        createdAt: origin - random.int(300, 3000) * day,
      })),
      weight: Math.sqrt(figures.monthly_visits) * (isLead ? 2 : 1),
      figures,
    }
  })
}

/** The bare host of a domain or an address in any form. */
export function cleanDomain(address: string): string {
  return address
    .trim()
    .toLowerCase()
    .replace(/^([a-z]+:\/\/)?(www\.)?/, '')
    .replace(/[/:?#].*/, '')
}
