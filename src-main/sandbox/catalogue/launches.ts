import { adKey, type AdKey, type Platform } from '@contract/records/ad'
import { seeded, type Random } from '../random'
import { day, hour, second } from '../time'
import type { Page, Shop } from './brands'
import { withoutNearRepeats, type Creative } from './creatives'
import { placements, type Country } from './vocabulary'

/** An ad's whole life, fixed when it launches. Days are counted from the catalogue's first start. */
export interface Launch {
  key: AdKey
  id: string
  platform: Platform
  shop: Shop
  page: Page
  creative: Creative
  /** Written into its files. A relaunch has the mark of the ad that it repeats, and so the same bytes. */
  mark: string
  day: number
  startedAt: number
  listedAt: number
  /** Days until it stops. */
  lifespan: number
  /** The age at which its budget triples. */
  scalesAt: number
  videoHeldFrom: number
  /** Euros a day for an ad; final plays for a post. */
  size: number
  /** A percentage. */
  engagement: number
  duplicates: number
  cards: number
  copy: string
  language: string
  funnel: string
  gender: string
  ages: string
  placements: string[]
  countries: Country[]
  /** From 0 to 99. Decides which of the service's irregularities its rows show. */
  lot: number
}

export interface Market {
  seed: number
  /** Midnight of day 0. */
  midnight: number
  /** Each brand appears in proportion to its weight. */
  lottery: Shop[]
  earlier: Map<Shop, Launch[]>
  serial: number
}

interface LaunchDay {
  random: Random
  platform: Platform
  today: number
  shown: Set<Creative>
}

const localOpeners: Record<string, string> = {
  de: 'Jetzt versandkostenfrei bestellen. ',
  fr: 'Livraison offerte dès aujourd’hui. ',
  nl: 'Vandaag besteld, morgen in huis. ',
  es: 'Envío gratis esta semana. ',
  it: 'Spedizione gratuita da oggi. ',
  sv: 'Fri frakt hela veckan. ',
}
const placementMixes = [placements.slice(0, 2), placements.slice(0, 3), placements.slice(1, 2), placements]

function chooseLifespan(random: Random): number {
  if (random.chance(0.45)) return random.int(3, 14)
  return random.chance(0.5) ? random.int(15, 60) : random.int(61, 420)
}

/** One that nobody has launched today, where the brand has any left. */
function chooseCreative({ random, platform, shown }: LaunchDay, shop: Shop): Creative {
  const unused = shop.creatives.filter((creative) => !shown.has(creative))
  const videos = random.chance(platform === 'tiktok' ? 0.8 : 0.15) ? unused.filter(({ video }) => video) : []
  return random.pick([videos, unused].find(({ length }) => length > 0) ?? shop.creatives)
}

function launchOne(market: Market, launching: LaunchDay, shop: Shop): Launch {
  const { random, platform, today, shown } = launching
  const id =
    random.digits(platform === 'meta' ? random.int(9, 11) : 13) + String(market.serial++).padStart(6, '0')
  const earlier = market.earlier.get(shop) ?? []
  const recalled = earlier.length > 0 && random.chance(0.15) ? random.pick(earlier) : undefined
  const repeated = recalled && !shown.has(recalled.creative) ? recalled : undefined
  const creative = repeated?.creative ?? chooseCreative(launching, shop)
  shown.add(creative)
  const lifespan = chooseLifespan(random)
  const language = random.chance(0.3) ? shop.country.language : 'en'
  const launch: Launch = {
    key: adKey(platform, id),
    id,
    platform,
    shop,
    page: random.pick(shop.pages),
    creative,
    mark: repeated?.mark ?? id,
    day: today,
    startedAt: market.midnight + today * day + 7 * hour,
    listedAt: 0,
    lifespan,
    scalesAt: random.chance(0.3) ? random.int(5, lifespan + 5) : Infinity,
    videoHeldFrom: random.chance(0.04) ? Math.max(today, 0) + random.int(3, 10) : today,
    size: shop.weight * (platform === 'meta' ? random.scaled(0.01, 0.4) : random.scaled(4, 900)),
    engagement: random.scaled(1.5, 12),
    duplicates: random.chance(0.25) ? random.int(1, 6) : 0,
    cards: !creative.video && random.chance(0.12) ? random.int(3, 8) : 0,
    copy: (localOpeners[language] ?? '') + creative.copy,
    language,
    funnel: random.pick(['TOF', 'TOF', 'MOF', 'BOF']),
    gender: random.pick(['all', 'all', 'all', 'female', 'female', 'male', 'unknown']),
    ages: random.pick(['18-65', '18-34', '25-44', '25-54', '35-65']),
    placements: random.pick(placementMixes),
    countries: shop.markets.filter(({ reportsSpend }) => reportsSpend).slice(0, random.int(1, 4)),
    lot: random.int(0, 99),
  }
  earlier.push(launch)
  market.earlier.set(shop, earlier)
  return launch
}

/** One day's launches, in a batch per brand. Days must be made in order, since relaunches look back. */
export function launchDay(market: Market, platform: Platform, today: number, count: number): Launch[] {
  const random = seeded(market.seed, platform, today)
  const launching: LaunchDay = { random, platform, today, shown: new Set() }
  const launches: Launch[] = []
  while (launches.length < count) {
    const shop = random.pick(market.lottery)
    const batch = Math.min(count - launches.length, platform === 'meta' ? random.int(1, 5) : 1)
    for (let made = 0; made < batch; made++) launches.push(launchOne(market, launching, shop))
  }
  // Newest first is the default order, so the listing times decide how varied the first screen looks.
  const gap = Math.max(1, Math.floor((5 * hour) / second / (count + 1))) * second
  withoutNearRepeats(random.shuffle(launches), ({ creative }) => creative).forEach((launch, place) => {
    launch.listedAt = launch.startedAt + (count - place) * gap
  })
  return launches
}
