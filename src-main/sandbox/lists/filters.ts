import type { Platform } from '@contract/records/ad'
import type { BrandListing } from '../catalogue/catalogue'
import type { Launch } from '../catalogue/launches'
import type { Listing } from '../catalogue/performance'
import { captionOf, funnelOf } from '../rows/wording'
import { readBound } from '../time'

/** Validated parameters. A filter looks only at those that it knows. */
export type Asked = Record<string, unknown>
type Test<Item> = (item: Item) => boolean
type Figured = Pick<Listing, 'figures'>

/** By the stem of a `_min` and `_max` pair, the figure that it bounds. */
const brandRanges = {
  monthly_visits: 'monthly_visits',
  meta_active: 'last_meta_active_count',
  meta_total: 'last_meta_total_count',
  product_count: 'product_count',
  min_revenue: 'min_revenue',
  max_revenue: 'max_revenue',
}
const adRanges = {
  spend: 'eu_total_spend',
  daily_spend: 'eu_daily_spend',
  reach: 'eu_total_reach',
  reach_rank: 'reach_rank',
  duration: 'duration',
  copy_word_count: 'copy_word_count',
  duplicate_count: 'duplicate_count',
  play_count: 'play_count',
  engagement_rate: 'engagement_rate',
}

/** An unknown value is outside every range. */
function within<Item>(valueOf: (item: Item) => number | undefined, min: unknown, max: unknown): Test<Item>[] {
  if (min === undefined && max === undefined) return []
  const [low, high] = [Number(min ?? -Infinity), Number(max ?? Infinity)]
  return [(item) => (valueOf(item) ?? NaN) >= low && (valueOf(item) ?? NaN) <= high]
}

function rangeTests(ranges: Record<string, string>, asked: Asked): Test<Figured>[] {
  return Object.entries(ranges).flatMap(([stem, figure]) =>
    within<Figured>(
      ({ figures }) => figures[figure],
      asked[`${stem}_min`] ?? asked[`min_${stem}`],
      asked[`${stem}_max`] ?? asked[`max_${stem}`],
    ),
  )
}

function between(timeOf: (launch: Launch) => number, from: unknown, to: unknown): Test<Listing>[] {
  return within(
    ({ launch }) => timeOf(launch),
    typeof from === 'string' ? readBound(from, 'from') : undefined,
    typeof to === 'string' ? readBound(to, 'to') : undefined,
  )
}

/** Each named parameter keeps the items that have one of its values, and its `_exclude` twin drops them. */
function valueTests<Item>(valuesOf: Record<string, (item: Item) => unknown[]>, asked: Asked): Test<Item>[] {
  return Object.entries(valuesOf).flatMap(([name, values]) =>
    [name, `${name}_exclude`].flatMap((parameter) => {
      if (asked[parameter] === undefined) return []
      const wanted = new Set<unknown>([asked[parameter]].flat())
      return [(item: Item) => values(item).some((value) => wanted.has(value)) === (parameter === name)]
    }),
  )
}

function passingAll<Item>(tests: Test<Item>[]): Test<Item> {
  return (item) => tests.every((test) => test(item))
}

export function brandFilter(asked: Asked): Test<BrandListing> {
  const values = valueTests<BrandListing>(
    {
      brand_ids: ({ shop }) => [shop.id, shop.countryDomain],
      meta_ads_active: ({ figures }) => [figures.last_meta_active_count !== 0],
      niche: ({ shop }) => [shop.niche.niche],
      apps: ({ shop }) => shop.apps,
      techs: ({ shop }) => shop.technologies,
      payments: ({ shop }) => shop.payments,
      platform: ({ shop }) => [shop.platform],
      country_code: ({ shop }) => [shop.country.code],
      markets: ({ shop }) => shop.markets.map(({ name }) => name),
      currency_code: ({ shop }) => [shop.country.currency],
    },
    asked,
  )
  return passingAll([...values, ...rangeTests(brandRanges, asked)])
}

/** A literal phrase, or up to five of them joined by two spaces. A lone one may also be in the page's name. */
function phraseTest(q: string): Test<Listing> {
  const phrases = q.toLowerCase().trim().split(/ {2,}/)
  return ({ launch: { creative, copy, page } }) => {
    const text = `${creative.headline}\n${copy}\n${phrases.length === 1 ? page.name : ''}`.toLowerCase()
    return phrases.every((phrase) => text.includes(phrase))
  }
}

/** Every word, in any order. A long word matches without its last letter, which forgives plurals. */
function fuzzyTest(q: string): Test<Listing> {
  const stems = q
    .toLowerCase()
    .split(/\s+/)
    .map((word) => (word.length > 4 ? word.slice(0, -1) : word))
  return ({ launch }) => {
    const stickers = launch.platform === 'tiktok' ? launch.creative.screenText : ''
    const text = `${captionOf(launch)} ${stickers}`.toLowerCase()
    return stems.every((stem) => text.includes(stem))
  }
}

export function adFilter(platform: Platform, asked: Asked, recorded: boolean): Test<Listing> {
  const values = valueTests<Listing>(
    {
      status: ({ active }) => [active ? 'active' : 'inactive'],
      is_video: ({ launch }) => [launch.creative.video !== undefined],
      is_image: ({ launch }) => [launch.creative.video === undefined],
      funnel_types: ({ launch }) => [funnelOf(launch, recorded)],
      languages: ({ launch }) => [launch.language],
      cta_types: ({ launch }) => [launch.creative.cta],
      platforms: ({ launch }) => launch.placements,
      target_gender: ({ launch }) => [launch.gender],
      eu_countries: ({ launch }) => launch.countries.map(({ code }) => code),
    },
    asked,
  )
  return passingAll([
    ...values,
    ...rangeTests({ ...adRanges, like_count: platform === 'tiktok' ? 'digg_count' : 'like_count' }, asked),
    ...between(
      ({ startedAt }) => startedAt,
      asked.ad_started_from ?? asked.from_date,
      asked.ad_started_to ?? asked.to_date,
    ),
    ...between(({ page }) => page.createdAt, asked.meta_page_created_from, asked.meta_page_created_to),
    ...(typeof asked.q === 'string' ? [(platform === 'meta' ? phraseTest : fuzzyTest)(asked.q)] : []),
  ])
}
