import { z } from 'zod'
import { amount, flag, identifier, maybe, text, time } from './values'

export const account = z.looseObject({
  user_id: identifier,
  name: text,
  email: text,
  is_active: flag,
  api_key: maybe(z.looseObject({ created_at: time, last_used_at: time })),
  quota: maybe(z.looseObject({ daily_limit: amount, monthly_limit: amount, allow_overrun: flag })),
  is_teammate: flag,
})

export const usage = z.looseObject({
  daily_limit: amount,
  daily_used: amount,
  daily_remaining: amount,
  your_daily_used: amount,
  overrun_today: amount,
  credits_used_today: amount,
  your_credits_used_today: amount,
  last_reset_daily_at: time,
  monthly_limit: amount,
  monthly_used: amount,
  monthly_remaining: amount,
  your_monthly_used: amount,
  overrun_this_month: amount,
  credits_used_this_month: amount,
  your_credits_used_this_month: amount,
  last_reset_monthly_at: time,
  allow_overrun: flag,
  is_teammate: flag,
})

export const aiCredits = z.looseObject({
  used: amount,
  total: z.number(),
  remaining: amount,
  is_low: flag,
  is_teammate: flag,
})

const source = maybe(z.looseObject({ latest_at: time, doc_count: amount }))

export const freshness = z.looseObject({
  brands: source,
  meta_ads: source,
  tiktok_ads: source,
  instagram_posts: source,
  overall_latest_ready_at: time,
  lag_hours: amount,
})
