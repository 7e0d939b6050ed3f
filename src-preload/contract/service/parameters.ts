import { z } from 'zod'
import { maxBrandIds, maxKeywords, maxQueryLength, pageSize } from './limits'
import { sortKeys } from './sort-keys'

// Groups of request parameters, under the service's own names. Lists are arrays here and comma-separated on the wire.

const count = z.int().min(0).optional()
const amount = z.number().min(0).optional()
const flag = z.boolean().optional()
const list = z.array(z.string().min(1)).min(1).optional()
/** `YYYY-MM-DD`, ISO 8601 or unix seconds. */
const date = z
  .string()
  .regex(/^(\d{4}-\d\d-\d\d([T ].+)?|\d+)$/)
  .optional()

export const status = z.enum(['active', 'inactive']).optional()
export const seed = z.string().max(64).optional()
export const formats = { is_video: flag, is_image: flag }
export const projection = { fields: list }
export const brandProjection = { fields: list, exclude_fields: list }
export const dateWindow = { from_date: date, to_date: date }

export const paging = {
  page: z.int().min(1).max(1000).optional(),
  page_size: z.int().min(1).max(pageSize).optional(),
}

export const sortOrder = z.enum(['asc', 'desc']).optional()

export const sorting = {
  meta: { sort_by: z.enum(sortKeys.meta).optional(), sort_order: sortOrder },
  tiktok: { sort_by: z.enum(sortKeys.tiktok).optional(), sort_order: sortOrder },
  instagram: { sort_by: z.enum(sortKeys.instagram).optional(), sort_order: sortOrder },
}

export const perBrandCap = { max_ads_per_brand: z.int().min(1).max(20).optional() }
export const sampling = { seed, limit: z.int().min(1).max(100).optional(), ...perBrandCap }

export const text = z.string().min(1).max(maxQueryLength)
/** A phrase, or keywords joined by two spaces. */
const keywords = text.refine(
  (q) => q.trim().split(/ {2,}/).length <= maxKeywords,
  `Use at most ${maxKeywords} keywords`,
)

export const brandFilters = {
  brand_ids: z.array(z.string().min(1)).min(1).max(maxBrandIds).optional(),
  monthly_visits_min: count,
  monthly_visits_max: count,
  meta_ads_active: flag,
  meta_active_min: count,
  meta_active_max: count,
  meta_total_min: count,
  meta_total_max: count,
  product_count_min: count,
  product_count_max: count,
  niche: list,
  niche_exclude: list,
  apps: list,
  apps_exclude: list,
  techs: list,
  techs_exclude: list,
  payments: list,
  payments_exclude: list,
  /** The shop's e-commerce platform. On a brand's own ads, `platform` is the ad platform instead. */
  platform: list,
  platform_exclude: list,
  country_code: list,
  country_code_exclude: list,
  markets: list,
  markets_exclude: list,
  currency_code: list,
  currency_code_exclude: list,
  min_revenue_min: amount,
  min_revenue_max: amount,
  max_revenue_min: amount,
  max_revenue_max: amount,
}

const sharedMetaFilters = {
  q: keywords.optional(),
  status,
  ...formats,
  meta_page_created_from: date,
  meta_page_created_to: date,
}

export const metaFilters = {
  ...sharedMetaFilters,
  spend_min: amount,
  spend_max: amount,
  daily_spend_min: amount,
  daily_spend_max: amount,
  reach_min: amount,
  reach_max: amount,
  reach_rank_min: count,
  reach_rank_max: count,
  duration_min: count,
  duration_max: count,
  copy_word_count_min: count,
  copy_word_count_max: count,
  duplicate_count_min: count,
  duplicate_count_max: count,
  funnel_types: list,
  languages: list,
  cta_types: list,
  platforms: list,
  target_gender: z.enum(['male', 'female', 'all', 'unknown']).optional(),
  eu_countries: list,
  ad_started_from: date,
  ad_started_to: date,
}

/** One brand's Meta ads take fewer filters than search does, and spell the bounds the other way round. */
export const metaBrandAdFilters = {
  ...sharedMetaFilters,
  min_spend: amount,
  max_spend: amount,
  min_reach: amount,
}

/** TikTok and Instagram, in search and on a brand alike. */
export const postFilters = {
  q: text.optional(),
  ...formats,
  min_play_count: count,
  min_like_count: count,
  min_engagement_rate: z.number().min(0).max(100).optional(),
}
