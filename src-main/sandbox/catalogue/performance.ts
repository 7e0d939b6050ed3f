import { day } from '../time'
import { withoutNearRepeats, type Creative } from './creatives'
import type { Launch } from './launches'

/** An ad or post as it stands on one day. */
export interface Listing {
  launch: Launch
  active: boolean
  scaled: boolean
  hasVideo: boolean
  daysRun: number
  /** What can be filtered or sorted by, under the service's field names. Times are in milliseconds. */
  figures: Record<string, number | undefined>
}

const reachPerEuro = 91.3
const cents = (amount: number): number => Math.round(amount * 100) / 100
const daysRunBy = ({ day: launched, lifespan }: Launch, today: number): number =>
  Math.min(today - launched, lifespan)

/** Euros spent, or plays, up to a day. */
export function totalBy(launch: Launch, today: number): number {
  if (today <= launch.day) return 0
  if (launch.platform !== 'meta') return launch.size * (1 - 0.7 ** (today - launch.day))
  const days = daysRunBy(launch, today)
  return launch.size * (days + 2 * Math.max(0, days - launch.scalesAt))
}

function adFigures(launch: Launch, today: number, scaled: boolean): Listing['figures'] {
  const spend = launch.countries.length > 0 ? totalBy(launch, today) : undefined
  return {
    created_at: launch.listedAt,
    start_date: launch.startedAt,
    total_active_time: (daysRunBy(launch, today) * day) / 1000,
    duration: launch.creative.duration && Math.round(launch.creative.duration),
    eu_total_spend: spend && cents(spend),
    eu_daily_spend: spend && cents(launch.size * (scaled ? 3 : 1)),
    eu_total_reach: spend && Math.round(spend * reachPerEuro),
    reach_rank: undefined,
    duplicate_count: launch.duplicates + (scaled ? 3 : 0),
    copy_word_count: wordCount(launch.copy),
  }
}

function wordCount(text: string): number {
  return text.split(/\s+/).length
}

function postFigures(launch: Launch, today: number): Listing['figures'] {
  const plays = Math.round(totalBy(launch, today))
  const reactions = (plays * launch.engagement) / 100
  const likes = Math.round(reactions * 0.9)
  const shared = {
    play_count: plays,
    comment_count: Math.round(reactions * 0.03),
    share_count: Math.round(reactions * 0.07),
    engagement_rate: cents(launch.engagement),
    popularity: cents(Math.log10(1 + reactions) * 16),
    viral: reactions / (today - launch.day + 30),
  }
  return launch.platform === 'tiktok'
    ? { ...shared, create_time: launch.listedAt, digg_count: likes, collect_count: Math.round(likes * 0.12) }
    : { ...shared, taken_at: launch.listedAt, like_count: likes, view_count: plays }
}

export function listingOn(launch: Launch, today: number): Listing {
  const daysRun = daysRunBy(launch, today)
  const isAd = launch.platform === 'meta'
  const scaled = isAd && daysRun > launch.scalesAt
  return {
    launch,
    active: !isAd || today - launch.day <= launch.lifespan,
    scaled,
    hasVideo: launch.creative.video !== undefined && today >= launch.videoHeldFrom,
    daysRun,
    figures: isAd ? adFigures(launch, today, scaled) : postFigures(launch, today),
  }
}

const veteranAge = 200

/**
 * A few hundred creatives stand in for thousands, so chance alone would fill the top of a ranking with repeats.
 * This lets one ad per creative run longest, then deals the largest totals out among different creatives.
 */
export function diversifyLeaders(history: Launch[]): void {
  const veterans = new Set<Creative>()
  for (const launch of history) {
    if (daysRunBy(launch, 0) <= veteranAge) continue
    if (veterans.has(launch.creative)) launch.lifespan = veteranAge - launch.lot
    veterans.add(launch.creative)
  }

  const leaders = history
    .filter(({ platform, countries }) => platform !== 'meta' || countries.length > 0)
    .map((launch) => ({ launch, total: totalBy(launch, 0) }))
    .sort((a, b) => b.total - a.total)
    .slice(0, 1500)
  withoutNearRepeats(leaders, ({ launch }) => launch.creative).forEach(({ launch, total }, place) => {
    launch.size *= (leaders[place]?.total ?? total) / total
  })
}
