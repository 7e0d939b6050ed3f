import { z } from 'zod'
import { savedItem } from './collections'
import { amount, flag, identifier, mapOf, maybe, names, rowsOf, text, time } from './values'

export const creative = z.looseObject({
  title: text,
  description: text,
  cta: maybe(z.looseObject({ text, type: text })),
  link_url: text,
  link_description: text,
})

export const pageInfo = z.looseObject({
  id: text,
  name: text,
  current_name: text,
  categories: names,
  like_count: amount,
  creation_time: time,
})

const shared = {
  id: identifier,
  brand_id: text,
  platform: text,
  is_video: flag,
  is_image: flag,
  is_carousel: flag,
  has_video: flag,
  duration: amount,
  language: text,
  dashboard_url: text,
  thumbnail_url: text,
  _swipe: maybe(savedItem),
}

const meta = {
  ad_id: text,
  status: text,
  start_date: time,
  end_date: time,
  total_active_time: amount,
  created_at: time,
  creative: maybe(creative),
  cards_count: amount,
  page_info: maybe(pageInfo),
  duplicate_count: amount,
  platforms: names,
  categories: names,
  target_gender: text,
  target_ages: names,
  target_locations: maybe(rowsOf(z.union([z.string(), z.looseObject({ name: text, excluded: flag })]))),
  eu_total_spend: amount,
  eu_daily_spend: amount,
  eu_total_reach: amount,
  per_country_spend: mapOf(amount),
  funnel_type: text,
  reach_rank: amount,
  has_transcript: flag,
  transcript_url: text,
  image_url: text,
  image_original_url: text,
  video_sd_url: text,
  video_hd_url: text,
}

const post = {
  play_count: amount,
  comment_count: amount,
  share_count: amount,
  engagement_rate: amount,
  popularity: amount,
  added: time,
  hashtags: names,
  mentions: names,
  video_url: text,
}

const tiktok = {
  desc: text,
  create_time: time,
  digg_count: amount,
  collect_count: amount,
  has_cover: flag,
  cover_url: text,
  cover_webp_url: text,
  cover_converted_url: text,
  dynamic_cover_url: text,
}

const instagram = {
  code: text,
  caption: text,
  taken_at: time,
  is_reel: flag,
  like_count: amount,
  view_count: amount,
  video_duration: amount,
  carousel_media_count: amount,
  image_transformed_url: text,
}

/** One schema for the three platforms, because a folder's page mixes them. */
export const adRow = z.looseObject({ ...shared, ...meta, ...post, ...tiktok, ...instagram })
export type AdRow = z.output<typeof adRow>

/** The fields that give away a row's platform when nothing else names it. */
export const fieldsOnlyOn = {
  tiktok: Object.keys(tiktok),
  instagram: Object.keys(instagram),
  meta: Object.keys(meta),
}

/** Also the content of the file at an ad's `transcript_url`. */
export const transcript = z.looseObject({
  segments: maybe(rowsOf(z.looseObject({ start: amount, end: amount, text: z.string() }))),
  is_empty: flag,
  hook: text,
  language: text,
  duration: amount,
})
