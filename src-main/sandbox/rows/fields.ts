import type { Resource } from '@contract/service/endpoints'

export type Row = Record<string, unknown>

const names = (text: string): string[] => text.split(/\s+/)

const defaults: Record<Resource, string[]> = {
  brands:
    names(`id name title description niche country_code monthly_visits product_count last_meta_active_count
    eu_total_spend avg_price_usd created_at`),
  meta_ads: names(`id brand_id status start_date end_date is_video is_image platforms creative eu_total_spend
    eu_total_reach funnel_type created_at`),
  tiktok_ads:
    names(`id brand_id desc create_time play_count digg_count comment_count share_count engagement_rate
    is_video`),
  instagram_posts:
    names(`id brand_id code caption taken_at post_type is_video is_reel like_count comment_count
    view_count engagement_rate`),
  products: names('id title price url vendor product_type rank created_at'),
}

/** Sent whatever `fields` says. */
const attached: Record<Resource, string[]> = {
  brands: [],
  meta_ads: names('dashboard_url image_url image_original_url video_sd_url video_hd_url thumbnail_url'),
  tiktok_ads: names(
    'dashboard_url cover_url cover_webp_url cover_converted_url dynamic_cover_url thumbnail_url video_url',
  ),
  instagram_posts: names('dashboard_url thumbnail_url image_transformed_url video_url'),
  products: [],
}

const onRequest: Record<Resource, string[]> = {
  brands: names(`combined_followers estimated_sales min_revenue max_revenue ships_to_countries platform
    currency_code technologies apps payments theme last_meta_total_count instagram_follower_count
    tiktok_follower_count growth_30d spend_7d spend_30d screenshot_url`),
  meta_ads:
    names(`ad_id total_active_time cards_count page_info has_video is_duplicate duplicate_count duration
    categories target_gender target_ages target_locations eu_daily_spend per_country_spend language
    copy_word_count reach_rank has_transcript transcript_url`),
  tiktok_ads: names(
    'duration collect_count popularity is_image is_carousel has_video has_cover language added last_updated',
  ),
  instagram_posts: names(`media_type is_image is_carousel play_count share_count popularity video_duration
    carousel_media_count hashtags mentions language added last_updated`),
  products: names('type handle status description tags variants_count updated_at published_at'),
}

export const fieldNames = Object.fromEntries(
  (Object.keys(defaults) as Resource[]).map((resource) => [
    resource,
    [...defaults[resource], ...attached[resource], ...onRequest[resource]].sort(),
  ]),
) as Record<Resource, string[]>

export const brandSortKeys = names(`monthly_visits combined_followers estimated_sales created_at product_count
  last_meta_active_count last_meta_total_count eu_total_spend avg_price_usd growth_30d spend_7d spend_30d`)

export interface Projection {
  fields?: string[]
  exclude_fields?: string[]
}

/** A field with no value is left out. The live service sends some of them as null, which `emptyAs` imitates. */
export function project(resource: Resource, row: Row, asked: Projection, emptyAs?: null): Row {
  const wanted = [...(asked.fields ?? defaults[resource]), ...attached[resource]].filter(
    (name) => fieldNames[resource].includes(name) && !asked.exclude_fields?.includes(name),
  )
  return Object.fromEntries(wanted.map((name) => [name, row[name] ?? emptyAs]))
}
