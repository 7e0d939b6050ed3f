import type { z } from 'zod'
import type { Advertiser, Aggregates, Brand, Lookup, Product } from '@contract/records/brand'
import type { Replies } from '@contract/service/replies'
import type { Wire } from '@contract/wire'
import { brandRow, type advertiserRow, type BrandRow, type productRow } from '@contract/wire/brands'
import { pictureKey, present, unlessEmpty, unnamedFields, type Reading } from './reading'

export function readBrand(row: BrandRow, reading: Reading): Brand {
  return {
    id: row.id,
    name: (row.name ?? row.id).replace(/^www\./i, ''),
    seenAt: reading.seenAt,
    title: row.title,
    description: row.description,
    niche: row.niche,
    country: row.country_code?.toUpperCase(),
    currency: row.currency_code?.toUpperCase(),
    shopPlatform: row.platform?.toLowerCase(),
    theme: row.theme?.[0],
    markets: row.ships_to_countries,
    technologies: row.technologies,
    apps: row.apps,
    payments: row.payments,
    monthlyVisits: row.monthly_visits,
    growth30d: row.growth_30d,
    productCount: row.product_count,
    // The service writes 0 when it does not know.
    averagePriceUsd: row.avg_price_usd || undefined,
    estimatedSales: row.estimated_sales,
    minRevenue: row.min_revenue,
    maxRevenue: row.max_revenue,
    activeAds: row.last_meta_active_count,
    totalAds: row.last_meta_total_count,
    spend: row.eu_total_spend,
    spend7d: row.spend_7d,
    spend30d: row.spend_30d,
    followers: row.combined_followers,
    instagramFollowers: row.instagram_follower_count,
    tiktokFollowers: row.tiktok_follower_count,
    listedAt: row.created_at,
    picture: pictureKey(reading, `brand:${row.id}`, row.screenshot_url),
    extra: unnamedFields(row, brandRow),
  }
}

export function readLookup(wire: Wire<'lookup'> | undefined, asked: string, reading: Reading): Lookup {
  return {
    query: wire?.query ?? asked,
    typeUsed: wire?.type_used,
    matches: present(wire?.matches).map((row) => ({
      brand: readBrand(row, reading),
      signal: row.match_signal,
    })),
  }
}

export function readProduct(row: z.output<typeof productRow>): Product {
  const price = typeof row.price === 'object' ? row.price : { amount: row.price, currencyCode: undefined }
  return {
    id: row.id,
    title: row.title,
    price: price.amount,
    currency: price.currencyCode,
    url: row.url,
    vendor: row.vendor,
    type: row.product_type ?? row.type,
    rank: row.rank,
    description: row.description,
    tags: row.tags,
    variants: row.variants_count,
    publishedAt: row.published_at ?? row.created_at,
  }
}

export function readAdvertiser(row: z.output<typeof advertiserRow>): Advertiser | undefined {
  const name = row.page_name ?? row.page_id
  if (!name) return undefined
  return {
    name,
    pageId: row.page_id,
    likes: row.page_likes,
    totalAds: row.ad_count,
    activeAds: row.active_ad_count,
    spend: row.total_eu_spend,
    createdAt: row.page_created_at_unix,
  }
}

export function readAggregates(wire: Wire<'aggregates'>): Aggregates {
  const totals = wire.spend_summary
  const engagement = Object.entries(wire.engagement_summary ?? {}).map(
    ([metric, { sum, avg, max }]) => [metric, { sum, average: avg, max }] as const,
  )
  const summary = (of: 'spend' | 'reach'): Aggregates['spend'] =>
    unlessEmpty({
      sum: totals?.[`eu_total_${of}`],
      average: totals?.[`avg_eu_total_${of}`],
      max: totals?.[`max_eu_total_${of}`],
    })
  return {
    count: wire.window?.ad_count ?? totals?.ad_count,
    from: wire.window?.from,
    to: wire.window?.to,
    mixes: {
      media: wire.media_mix,
      funnel: wire.funnel_mix,
      language: wire.language_mix,
      cta: wire.cta_breakdown,
      gender: wire.demography?.gender,
      age: wire.demography?.age,
      country: wire.demography?.country,
    },
    spend: summary('spend'),
    reach: summary('reach'),
    engagement: Object.fromEntries(engagement),
  }
}

export function readFacet(wire: Wire<'facet'>, reading: Reading): Replies['facet'] {
  if ('byResource' in wire) {
    const lists = Object.entries(wire.byResource).map(([resource, names = []]) => [resource, names] as const)
    return { items: [], byResource: Object.fromEntries(lists) }
  }
  const items = present(wire.values).map((value) => {
    if (typeof value === 'string') return { name: value }
    const { name, label, icon_url } = value
    return { name, label, icon: pictureKey(reading, `icon:${String(reading.params.name)}:${name}`, icon_url) }
  })
  return { items, byResource: {} }
}
