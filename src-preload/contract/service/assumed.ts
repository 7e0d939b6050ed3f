import { platforms, type Platform } from '../records/ad'
import type { EndpointName } from './endpoints'

/** Something that the app relies on and the service's specification does not state. None was checked live. */
export interface Assumption {
  /** Empty when it concerns no endpoint in particular. */
  endpoints: EndpointName[]
  shape: string
  /** `recorded`: seen in a published reply. `client`: a public client depends on it. `guess`: neither. */
  basis: 'recorded' | 'client' | 'guess'
}

type Action =
  'search' | 'searchByPost' | 'query' | 'discover' | 'aggregates' | 'ad' | 'download' | 'analysis' | 'analyse'

const posts = ['tiktok', 'instagram'] as const
const on = (some: readonly Platform[], ...actions: Action[]): EndpointName[] =>
  some.flatMap((platform) => actions.map((action) => `${platform}.${action}` as const))

const assume = (basis: Assumption['basis'], endpoints: EndpointName[], shape: string): Assumption => ({
  endpoints,
  shape,
  basis,
})

export const assumed: Assumption[] = [
  assume(
    'client',
    on(['meta'], 'query', 'searchByPost'),
    'The body is one flat object under the names of the GET parameters, and the reply is a page.',
  ),
  assume(
    'client',
    ['meta.search'],
    'Takes `sort_order`, `fields`, `max_ads_per_brand`, `meta_page_created_from` and `meta_page_created_to` as well.',
  ),
  assume(
    'guess',
    on(posts, 'search', 'searchByPost', 'query'),
    'Takes the filters of one brand’s posts, the brand filters, sorting, paging, `seed` and `max_ads_per_brand`.',
  ),
  assume('guess', on(platforms, 'search'), 'Sorts in descending order by default.'),
  assume('guess', [...on(platforms, 'discover'), 'brands.discover'], 'Takes `fields`.'),
  assume(
    'guess',
    on(platforms, 'aggregates'),
    'Takes the filters of search and answers with the blocks of one brand’s aggregates.',
  ),
  assume('client', on(platforms, 'ad'), 'Takes `fields` and answers with the record alone.'),
  assume(
    'client',
    ['meta.download'],
    'Takes `media` (`image` or `video`), costs a request, and either sends the file or redirects to it.',
  ),
  assume('guess', on(posts, 'download'), 'Behaves as the Meta download does.'),
  assume(
    'client',
    on(platforms, 'analysis'),
    'Spends no AI credits. The content has unknown keys, under `analysis` or at the top level.',
  ),
  assume(
    'guess',
    on(platforms, 'analyse'),
    'A POST generates the analysis; `force_regenerate` replaces a stored one.',
  ),
  assume(
    'client',
    ['meta.transcript'],
    'Answers `{transcript: {segments: [{start, end, text}], hook, language}}`, or 404 `transcript_not_found`.',
  ),
  assume(
    'client',
    ['meta.transcribe'],
    'A POST generates the transcript for one AI credit, within six minutes.',
  ),
  assume(
    'guess',
    ['ads.byShareUrl'],
    'Takes the link as `url` and answers with one record, whose fields tell its platform.',
  ),
  assume('client', ['brands.list'], 'Takes `q`.'),
  assume(
    'client',
    ['brands.get', 'brands.byUrl'],
    'Takes `fields` and answers with the brand alone. Among its fields are `platform`, `currency_code`, `technologies`, `apps`, `theme`, `last_meta_total_count`, follower counts by platform, `growth_30d`, `spend_7d`, `spend_30d` and `screenshot_url`.',
  ),
  assume('client', ['brands.discover'], 'Takes `seed`, the brand filters and a `limit` of up to 50.'),
  assume(
    'client',
    ['brands.advertisers'],
    'Answers `{data}` with `page_name`, `page_likes`, `ad_count`, `active_ad_count`, `total_eu_spend` and `page_created_at_unix`.',
  ),
  assume('guess', ['brands.advertisers'], '`limit` can be as high as 100.'),
  assume(
    'recorded',
    ['brands.adAggregates'],
    'Takes `status`, `from_date` and `to_date`. Answers with `window`, `media_mix`, `funnel_mix`, `language_mix`, `cta_breakdown`, `demography` and `spend_summary`.',
  ),
  assume(
    'client',
    ['brands.postAggregates'],
    'Takes `platform`. Answers with `window` and an `engagement_summary` of `sum` and `max` for each metric.',
  ),
  assume('guess', ['facets.get'], '`fields` and `sortable-fields` come either bare or inside `values`.'),
  assume('guess', ['folders.ads'], '`fields` accepts the names of all three platforms together.'),
  assume(
    'client',
    ['folders.trackedAds'],
    'The total can be too high, so the first short page ends the feed.',
  ),
  assume(
    'guess',
    ['folders.list', 'boards.get'],
    'A folder that someone shared may appear only on a board. Boards cannot be listed.',
  ),
  assume(
    'guess',
    [
      'folders.create',
      'folders.rename',
      'folders.delete',
      'folders.remove',
      'folders.saveAd',
      'folders.saveAdvertiser',
      'folders.trackBrand',
    ],
    'Each of the five kinds of write has its own rate bucket for each kind of folder.',
  ),
  assume('guess', [], 'Rate windows slide, and free calls count toward them.'),
  assume('guess', [], 'The file at `transcript_url` holds a transcript object with nothing around it.'),
  assume('guess', [], 'Media hosts honour `Range`.'),
  assume(
    'guess',
    [],
    'The path of a web-app link ends in the platform and the ad’s id, as in `/meta-ads/123`.',
  ),
]
