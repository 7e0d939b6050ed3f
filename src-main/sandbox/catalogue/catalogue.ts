import { platforms, type AdKey, type Platform } from '@contract/records/ad'
import { day, midnightBefore } from '../time'
import { inventShops, type Shop } from './brands'
import type { Niche } from './creatives'
import { launchDay, type Launch, type Market } from './launches'
import { diversifyLeaders, listingOn, totalBy, type Listing } from './performance'

export interface BrandListing {
  shop: Shop
  ads: Record<Platform, Listing[]>
  figures: Record<string, number | undefined>
}

/** Everything that the service lists on one day. */
export interface Snapshot {
  ads: Record<Platform, Listing[]>
  adsByKey: Map<AdKey, Listing>
  brands: BrandListing[]
  /** By domain, country domain and Facebook page id. */
  brandsById: Map<string, BrandListing>
}

export interface Catalogue {
  shops: Shop[]
  at(time: number): Snapshot
  /** Finds an ad even when the clock has been set back to before its launch. */
  launch(key: AdKey): Launch | undefined
}

export interface CatalogueOptions {
  seed: number
  brands: number
  /** How many ads and posts there are at `origin`. */
  ads: number
  origin: number
  niches: Niche[]
}

const historyDays = 270
const perPlatform = <Value>(make: (platform: Platform) => Value): Record<Platform, Value> =>
  Object.fromEntries(platforms.map((platform) => [platform, make(platform)])) as Record<Platform, Value>

function rankAndSum({ shop, ads: { meta } }: BrandListing, today: number): BrandListing['figures'] {
  const reported = meta.filter(({ figures }) => figures.eu_total_reach !== undefined)
  reported
    .sort((a, b) => (b.figures.eu_total_reach ?? 0) - (a.figures.eu_total_reach ?? 0))
    .forEach(({ figures }, place) => (figures.reach_rank = place + 1))
  const spentSince = (first: number): number | undefined =>
    reported.length === 0
      ? undefined
      : Math.round(
          reported.reduce((sum, { launch }) => sum + totalBy(launch, today) - totalBy(launch, first), 0),
        )
  return {
    ...shop.figures,
    last_meta_active_count: meta.filter(({ active }) => active).length,
    last_meta_total_count: meta.length,
    eu_total_spend: spentSince(-Infinity),
    spend_7d: spentSince(today - 7),
    spend_30d: spentSince(today - 30),
  }
}

function snapshotOn(today: number, shops: Shop[], launches: Iterable<Launch>): Snapshot {
  const brands = shops.map((shop): BrandListing => ({ shop, ads: perPlatform(() => []), figures: {} }))
  const snapshot: Snapshot = {
    ads: perPlatform(() => []),
    adsByKey: new Map(),
    brands,
    brandsById: new Map(),
  }
  for (const brand of brands) {
    const { id, countryDomain, pages } = brand.shop
    for (const name of [id, countryDomain, ...pages.map((page) => page.id)])
      snapshot.brandsById.set(name, brand)
  }
  for (const launch of launches) {
    if (launch.day >= today) continue
    const listing = listingOn(launch, today)
    snapshot.ads[launch.platform].push(listing)
    snapshot.adsByKey.set(launch.key, listing)
    snapshot.brandsById.get(launch.shop.id)?.ads[launch.platform].push(listing)
  }
  for (const brand of brands) brand.figures = rankAndSum(brand, today)
  return snapshot
}

/**
 * What the catalogue holds depends only on its options and the time asked for. It changes once a day, twelve hours
 * away from `origin`, so a run that does not move the clock never sees it change.
 */
export function createCatalogue({ seed, brands, ads, origin, niches }: CatalogueOptions): Catalogue {
  const midnight = midnightBefore(origin)
  const shops = inventShops(seed, brands, niches, midnight)
  const lottery = shops.flatMap((shop) => Array<Shop>(Math.ceil(shop.weight / 50)).fill(shop))
  const market: Market = { seed, midnight, lottery, earlier: new Map(), serial: 0 }
  const posts = Math.floor(ads * 0.15)
  const totals = { meta: ads - 2 * posts, tiktok: posts, instagram: posts }
  const launches = new Map<AdKey, Launch>()
  let nextDay = -historyDays

  function launchUntil(today: number): void {
    for (; nextDay < today; nextDay++) {
      for (const platform of platforms) {
        const dueBy = (date: number): number => Math.floor((date * totals[platform]) / historyDays)
        const count = dueBy(nextDay + 1) - dueBy(nextDay)
        if (count === 0) continue
        for (const launch of launchDay(market, platform, nextDay, count)) launches.set(launch.key, launch)
      }
    }
  }

  launchUntil(0)
  const history = [...launches.values()]
  for (const platform of platforms) diversifyLeaders(history.filter((launch) => launch.platform === platform))

  // Two, so that looking at the past does not push out today.
  let recent: { today: number; snapshot: Snapshot }[] = []
  return {
    shops,
    launch: (key) => launches.get(key),
    at(time) {
      const today = Math.floor((time - origin) / day + 0.5)
      launchUntil(today)
      const latest = recent.find((each) => each.today === today) ?? {
        today,
        snapshot: snapshotOn(today, shops, launches.values()),
      }
      recent = [latest, ...recent.filter((each) => each !== latest)].slice(0, 2)
      return latest.snapshot
    },
  }
}
