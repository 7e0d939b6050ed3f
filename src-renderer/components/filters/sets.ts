import type { Platform } from '@contract/records/ad'
import { sortKeys } from '@contract/service/sort-keys'
import { brandMetaFilters, format, metaFilters, perBrand, postFilters, status } from './ad-filters'
import { brandFilters } from './brand-filters'
import type { FilterSet, Sort } from './filter'

const sortLabels: Record<(typeof sortKeys)[Platform][number], Omit<Sort, 'key'>> = {
  created_at: { label: 'Date added' },
  start_date: { label: 'Start date' },
  eu_total_spend: { label: 'EU spend' },
  eu_total_reach: { label: 'EU reach' },
  reach_rank: { label: 'Rank in brand', order: 'asc' },
  total_active_time: { label: 'Days running' },
  duration: { label: 'Video length' },
  scaler: { label: 'Scaling mix', order: 'none' },
  create_time: { label: 'Date posted' },
  taken_at: { label: 'Date posted' },
  play_count: { label: 'Plays' },
  view_count: { label: 'Views' },
  digg_count: { label: 'Likes' },
  like_count: { label: 'Likes' },
  comment_count: { label: 'Comments' },
  share_count: { label: 'Shares' },
  engagement_rate: { label: 'Engagement' },
  popularity: { label: 'Popularity' },
  viral: { label: 'Going viral', order: 'none' },
}

const sortsOf = (platform: Platform): Sort[] => sortKeys[platform].map((key) => ({ key, ...sortLabels[key] }))

const postSearch = [...postFilters, perBrand(20), ...brandFilters]

/** For `<platform>.search` and `<platform>.discover`. The aggregates take all but `max_ads_per_brand`. */
export const searchSets: Record<Platform, FilterSet> = {
  meta: {
    keywords: 'words',
    filters: [...metaFilters, perBrand(20), ...brandFilters],
    sorts: sortsOf('meta'),
  },
  tiktok: { keywords: 'plain', filters: postSearch, sorts: sortsOf('tiktok') },
  instagram: { keywords: 'plain', filters: postSearch, sorts: sortsOf('instagram') },
}

/** For `<platform>.brandAds`, which also needs `brand_id` and `platform`. */
export const brandAdSets: Record<Platform, FilterSet> = {
  meta: { keywords: 'words', filters: brandMetaFilters, sorts: sortsOf('meta') },
  tiktok: { keywords: 'plain', filters: postFilters, sorts: sortsOf('tiktok') },
  instagram: { keywords: 'plain', filters: postFilters, sorts: sortsOf('instagram') },
}

/** For `folders.trackedAds`, which also needs `folder_id`. */
export const trackedFeedSet: FilterSet = {
  filters: [status, format, perBrand(50, { common: true, hint: 'The service gives 20 unless you say.' })],
  // It takes no seed, so each page of a shuffle would be cut from another order.
  sorts: sortsOf('meta').filter(({ key }) => key !== 'scaler'),
}

const commonForBrands = ['Niche', 'Based in', 'Monthly visits', 'Active Meta ads', 'Shop platform']

/** For `brands.list`, and without its keywords for `brands.discover`. The service's facet names more sorts. */
export const brandSet: FilterSet = {
  keywords: 'plain',
  filters: brandFilters.map((filter) => ({ ...filter, common: commonForBrands.includes(filter.label) })),
  sorts: [
    { key: 'monthly_visits', label: 'Monthly visits' },
    { key: 'estimated_sales', label: 'Estimated sales' },
    { key: 'combined_followers', label: 'Followers' },
    { key: 'created_at', label: 'Date added' },
  ],
}
