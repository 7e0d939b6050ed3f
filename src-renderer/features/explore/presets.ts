import type { Platform } from '@contract/records/ad'
import type { FilterState } from '@renderer/components/filters/filter'
import type { Search } from './search'

export interface Preset {
  name: string
  /** What it sets, in words. */
  note: string
  sets: FilterState
}

const active = { status: 'active' }

const postPresets: Preset[] = [
  { name: 'Going viral', note: 'Most engagement for their age', sets: { sort_by: 'viral' } },
  {
    name: 'Crowd favourites',
    note: '1,000+ likes, 5%+ engagement',
    sets: { min_like_count: 1000, min_engagement_rate: 5, sort_by: 'engagement_rate' },
  },
  { name: 'Most played', note: 'Videos, by plays', sets: { is_video: true, sort_by: 'play_count' } },
]

export const presets: Record<Platform, Preset[]> = {
  meta: [
    {
      name: 'Proven winners',
      note: 'Active, started 30 or more days ago',
      sets: { ...active, ad_started_to: '30d', sort_by: 'total_active_time' },
    },
    {
      name: 'Just launched',
      note: 'Active, started in the last 7 days',
      sets: { ...active, ad_started_from: '7d', sort_by: 'start_date' },
    },
    {
      name: 'Scaling fast',
      note: 'Active, under 30 days old, €100+ a day in the EU',
      sets: { ...active, ad_started_from: '30d', daily_spend_min: 100, sort_by: 'eu_total_spend' },
    },
    {
      name: 'Each brand’s best',
      note: 'Active, in the brand’s top 3 by reach',
      sets: { ...active, reach_rank_max: 3, sort_by: 'eu_total_reach' },
    },
    {
      name: 'Short videos',
      note: 'Active videos of up to 15 seconds',
      sets: { ...active, is_video: true, duration_max: 15 },
    },
  ],
  tiktok: postPresets,
  instagram: postPresets,
}

/** A preset replaces what other presets set, and leaves the keywords, niches and the rest as they are. */
export function withPreset(search: Search, { sets }: Preset): Search {
  const governed = new Set([
    'sort_order',
    ...presets[search.platform].flatMap((each) => Object.keys(each.sets)),
  ])
  if (sets.is_video) governed.add('is_image')
  const others = Object.entries(search.state).filter(([name]) => !governed.has(name))
  return { ...search, mode: 'search', state: { ...Object.fromEntries(others), ...sets } }
}
