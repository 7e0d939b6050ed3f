import type { Platform } from '@contract/records/ad'
import type { Launch } from '../catalogue/launches'
import type { Listing } from '../catalogue/performance'
import { funnelOf, timestamp } from '../rows/wording'
import type { Answer, Visit } from '../service/world'

const engagementMetrics = {
  tiktok: ['play_count', 'digg_count', 'comment_count', 'share_count', 'collect_count'],
  instagram: ['view_count', 'like_count', 'comment_count', 'share_count'],
}

export function summarise(ads: Listing[], figure: string): { sum: number; avg: number; max: number } {
  const values = ads.flatMap(({ figures }) => figures[figure] ?? [])
  const sum = values.reduce((total, value) => total + value, 0)
  return {
    sum: Math.round(sum * 100) / 100,
    avg: Math.round((sum * 100) / (values.length || 1)) / 100,
    max: values.reduce((max, value) => Math.max(max, value), 0),
  }
}

export function aggregate(platform: Platform, ads: Listing[], { recorded }: Visit): Answer {
  const mix = (valuesOf: (launch: Launch) => string | string[] | undefined): Record<string, number> => {
    const counts: Record<string, number> = {}
    for (const value of ads.flatMap(({ launch }) => valuesOf(launch) ?? []))
      counts[value] = (counts[value] ?? 0) + 1
    return counts
  }
  const starts = ads.map(({ launch }) => launch.startedAt).sort((a, b) => a - b)
  const [from, to] = [starts[0], starts.at(-1)].map((time) => time && timestamp(time, recorded))
  const shared = {
    window: { from, to, ad_count: ads.length },
    media_mix: mix(({ creative, cards }) => (creative.video ? 'video' : cards ? 'carousel' : 'image')),
    language_mix: mix(({ language }) => language),
  }
  if (platform !== 'meta') {
    const summaries = engagementMetrics[platform].map((metric) => [metric, summarise(ads, metric)] as const)
    return { body: { ...shared, engagement_summary: Object.fromEntries(summaries) }, credits: 1 }
  }

  const totals = (figure: string): object => {
    if (ads.every(({ figures }) => figures[figure] === undefined)) return {}
    const { sum, avg, max } = summarise(ads, figure)
    return { [figure]: sum, [`avg_${figure}`]: avg, [`max_${figure}`]: max }
  }
  const body = {
    ...shared,
    funnel_mix: mix((launch) => funnelOf(launch, recorded)),
    // Each card of a carousel has a button.
    cta_breakdown: mix((launch) => Array<string>(launch.cards || 1).fill(launch.creative.cta)),
    demography: {
      gender: mix(({ gender }) => gender),
      age: mix(({ ages }) => ages),
      country: mix(({ countries }) => countries.map(({ code }) => code)),
    },
    spend_summary: { ad_count: ads.length, ...totals('eu_total_spend'), ...totals('eu_total_reach') },
  }
  return { body, credits: 1 }
}
