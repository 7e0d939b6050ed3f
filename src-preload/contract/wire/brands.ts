import { z } from 'zod'
import { savedItem } from './collections'
import { amount, identifier, mapOf, maybe, names, rowsOf, text, time } from './values'

export const brandRow = z.looseObject({
  id: identifier,
  name: text,
  title: text,
  description: text,
  niche: text,
  country_code: text,
  currency_code: text,
  platform: text,
  theme: names,
  ships_to_countries: names,
  technologies: names,
  apps: names,
  payments: names,
  monthly_visits: amount,
  growth_30d: amount,
  product_count: amount,
  avg_price_usd: amount,
  estimated_sales: amount,
  min_revenue: amount,
  max_revenue: amount,
  last_meta_active_count: amount,
  last_meta_total_count: amount,
  eu_total_spend: amount,
  spend_7d: amount,
  spend_30d: amount,
  combined_followers: amount,
  instagram_follower_count: amount,
  tiktok_follower_count: amount,
  created_at: time,
  screenshot_url: text,
  match_signal: text,
  _swipe: maybe(savedItem),
})
export type BrandRow = z.output<typeof brandRow>

/** A placeholder with nothing to look up has no id, and is still one of its folder's items. */
export const savedBrandRow = brandRow.extend({ id: text })

export const lookup = z.looseObject({ query: text, type_used: text, matches: rowsOf(brandRow) })

export const productRow = z.looseObject({
  id: identifier,
  title: text,
  price: z.union([z.looseObject({ amount, currencyCode: text }), amount]).optional(),
  url: text,
  vendor: text,
  product_type: text,
  type: text,
  rank: amount,
  description: text,
  tags: names,
  variants_count: amount,
  created_at: time,
  published_at: time,
})

export const advertiserRow = z.looseObject({
  page_name: text,
  page_id: text,
  page_likes: amount,
  ad_count: amount,
  active_ad_count: amount,
  total_eu_spend: amount,
  page_created_at_unix: time,
})

const mix = mapOf(amount)

export const aggregates = z.looseObject({
  window: maybe(z.looseObject({ from: time, to: time, ad_count: amount })),
  media_mix: mix,
  funnel_mix: mix,
  language_mix: mix,
  cta_breakdown: mix,
  demography: maybe(z.looseObject({ gender: mix, age: mix, country: mix })),
  spend_summary: maybe(
    z.looseObject({
      ad_count: amount,
      eu_total_spend: amount,
      avg_eu_total_spend: amount,
      max_eu_total_spend: amount,
      eu_total_reach: amount,
      avg_eu_total_reach: amount,
      max_eu_total_reach: amount,
    }),
  ),
  engagement_summary: mapOf(maybe(z.looseObject({ sum: amount, avg: amount, max: amount }))),
})

const facetItem = z.union([identifier, z.looseObject({ name: identifier, label: text, icon_url: text })])
const namesByResource = z.record(z.string(), names)

export const facet = z.union([
  z.looseObject({ values: rowsOf(facetItem), source: text }).transform(({ values }) => ({ values })),
  z.looseObject({ values: namesByResource }).transform(({ values }) => ({ byResource: values })),
  namesByResource.transform((byResource) => ({ byResource })),
])
