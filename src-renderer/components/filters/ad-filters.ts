import { words } from '../format'
import { countryName, funnelName, funnelNames, languageName } from '../value-names'
import { between } from './brand-filters'
import type { Filter, Option, RangeFilter } from './filter'

const asOptions = (values: string[]): Option[] => values.map((value) => ({ value }))
const euOnly =
  'The service has this figure only for ads shown in the EU and UK. Setting it leaves out all others.'
const inEuros = { prefix: '€', fractions: true, hint: euOnly }

export const status: Filter = {
  kind: 'choice',
  group: 'Ad',
  label: 'Status',
  common: true,
  choices: [
    { label: 'Active', sets: { status: 'active' } },
    { label: 'Inactive', sets: { status: 'inactive' } },
  ],
}

export const format: Filter = {
  kind: 'choice',
  group: 'Ad',
  label: 'Format',
  common: true,
  choices: [
    { label: 'Video', sets: { is_video: true } },
    { label: 'Image', sets: { is_image: true } },
  ],
}

export function perBrand(most: number, more: Partial<RangeFilter> = {}): Filter {
  return {
    kind: 'range',
    group: 'Ad',
    label: 'Ads per brand',
    max: 'max_ads_per_brand',
    least: 1,
    most,
    ...more,
  }
}

const pageCreated: Filter = {
  kind: 'dates',
  group: 'Ad',
  label: 'Page created',
  from: 'meta_page_created_from',
  to: 'meta_page_created_to',
  hint: 'When the Facebook page that runs the ad was made.',
}

const callsToAction =
  'SHOP_NOW LEARN_MORE ORDER_NOW BUY_NOW GET_OFFER SIGN_UP SUBSCRIBE DOWNLOAD CONTACT_US WATCH_MORE'

export const metaFilters: Filter[] = [
  status,
  format,
  {
    kind: 'dates',
    group: 'Ad',
    label: 'Started',
    common: true,
    from: 'ad_started_from',
    to: 'ad_started_to',
  },
  between('Ad', 'Video length', 'duration', { suffix: ' s' }),
  between('Ad', 'Words of copy', 'copy_word_count'),
  {
    kind: 'list',
    group: 'Ad',
    label: 'Call to action',
    include: 'cta_types',
    options: asOptions(callsToAction.split(' ')),
    name: words,
    entry: 'open',
  },
  {
    kind: 'list',
    group: 'Ad',
    label: 'Funnel',
    include: 'funnel_types',
    options: asOptions(Object.keys(funnelNames)),
    name: funnelName,
    entry: 'open',
  },
  pageCreated,
  between('Performance', 'EU spend', 'spend', { ...inEuros, common: true }),
  between('Performance', 'EU daily spend', 'daily_spend', inEuros),
  between('Performance', 'EU reach', 'reach', { hint: euOnly }),
  between('Performance', 'Rank in brand', 'reach_rank', {
    least: 1,
    hint: 'By reach. 1 is the brand’s best ad.',
  }),
  between('Performance', 'Duplicates', 'duplicate_count'),
  {
    kind: 'list',
    group: 'Audience',
    label: 'Language',
    common: true,
    include: 'languages',
    facet: 'language-codes',
    name: languageName,
  },
  {
    kind: 'list',
    group: 'Audience',
    label: 'Shown in (EU)',
    include: 'eu_countries',
    facet: 'country-codes',
    name: countryName,
    hint: euOnly,
  },
  {
    kind: 'list',
    group: 'Audience',
    label: 'Placement',
    include: 'platforms',
    facet: 'meta-platforms',
    name: words,
  },
  {
    kind: 'choice',
    group: 'Audience',
    label: 'Gender',
    choices: [
      { label: 'Women', sets: { target_gender: 'female' } },
      { label: 'Men', sets: { target_gender: 'male' } },
      { label: 'Everyone', sets: { target_gender: 'all' } },
      { label: 'Unknown', sets: { target_gender: 'unknown' } },
    ],
  },
]

const performance = { kind: 'range', group: 'Performance', common: true } as const

/** One brand's Meta ads take fewer filters than search does, under other names. */
export const brandMetaFilters: Filter[] = [
  status,
  format,
  { ...performance, label: 'EU spend', min: 'min_spend', max: 'max_spend', ...inEuros },
  { ...performance, label: 'EU reach', min: 'min_reach', hint: euOnly },
  { ...pageCreated, common: true },
]

export const postFilters: Filter[] = [
  format,
  { ...performance, label: 'Plays', min: 'min_play_count' },
  { ...performance, label: 'Likes', min: 'min_like_count' },
  {
    ...performance,
    label: 'Engagement',
    min: 'min_engagement_rate',
    suffix: '%',
    fractions: true,
    most: 100,
  },
]
