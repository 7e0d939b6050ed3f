import type { Platform } from '@contract/records/ad'
import { endpoints, type AdListCall } from '@contract/service/endpoints'

type Params = Record<string, unknown>
/** What each half of a list adds to its parameters, or nothing where this filter can divide it no further. */
type Split = (params: Params, now: number) => [Params, Params] | undefined

const day = 86_400_000
/** Only where to cut depends on these. The outer halves stay open, so nothing beyond them is lost. */
const longestHistory = 7300
const countries = ['US', 'GB', 'DE', 'FR', 'CA', 'AU']

export function withParams(call: AdListCall, params: Params): AdListCall {
  return { endpoint: call.endpoint, params: { ...call.params, ...params } } as AdListCall
}

export function takes({ endpoint }: AdListCall, parameter: string): boolean {
  return parameter in endpoints[endpoint].params.shape
}

/** The last value of the lower half. Counts and ages crowd toward zero, so it is a geometric mean. */
function middle(low: number, high: number): number {
  return Math.min(high - 1, Math.max(low, Math.floor(Math.sqrt((low + 1) * (high + 1))) - 1))
}

function dayOf(bound: unknown): number | undefined {
  if (typeof bound !== 'string') return undefined
  return Math.floor((/^\d+$/.test(bound) ? Number(bound) * 1000 : Date.parse(bound.slice(0, 10))) / day)
}

/** In unix seconds, because the service does not say where in its day a bare date falls. */
const byDate: Split = ({ ad_started_from, ad_started_to }, now) => {
  const today = Math.floor(now / day)
  const youngest = Math.max(0, today - (dayOf(ad_started_to) ?? today))
  const oldest = today - (dayOf(ad_started_from) ?? today - longestHistory)
  if (youngest >= oldest) return undefined
  const cut = ((today - middle(youngest, oldest)) * day) / 1000
  return [{ ad_started_from: String(cut) }, { ad_started_to: String(cut - 1) }]
}

const byBrands: Split = ({ brand_ids }) => {
  if (!Array.isArray(brand_ids) || brand_ids.length < 2) return undefined
  const half = brand_ids.length >> 1
  return [{ brand_ids: brand_ids.slice(0, half) }, { brand_ids: brand_ids.slice(half) }]
}

const either =
  (name: string, one: unknown, other: unknown): Split =>
  (params) =>
    params[name] === undefined ? [{ [name]: one }, { [name]: other }] : undefined

const byRange =
  (stem: string, ceiling: number): Split =>
  (params) => {
    const [low, high] = [Number(params[`${stem}_min`] ?? 0), Number(params[`${stem}_max`] ?? ceiling)]
    if (low >= high) return undefined
    const cut = middle(low, high)
    return [{ [`${stem}_min`]: cut + 1 }, { [`${stem}_max`]: cut }]
  }

/** A filter and its exclusion also share out the brands that have no value for it. */
const byCountry: Split = ({ country_code, country_code_exclude = [] }) => {
  const excluded = country_code_exclude as string[]
  const next = countries.find((code) => !excluded.includes(code))
  if (country_code !== undefined || !next) return undefined
  return [{ country_code: [next] }, { country_code_exclude: [...excluded, next] }]
}

const ofAds = [byDate, either('is_video', true, false), either('status', 'active', 'inactive')]
const ofBrands = [byRange('monthly_visits', 1e9), byCountry, byRange('product_count', 1e5)]
const lastResort = byRange('copy_word_count', 5000)

/** A brand's own list has few filters. The search for that brand lists the same ads and has them all. */
function asSearch(call: AdListCall): AdListCall {
  if (!('brand_id' in call.params)) return call
  const { brand_id, platform, min_spend, max_spend, min_reach, ...rest }: Params = call.params
  const params = {
    ...rest,
    brand_ids: [brand_id],
    ...(platform === 'meta' && { spend_min: min_spend, spend_max: max_spend, reach_min: min_reach }),
  }
  return { endpoint: `${platform as Platform}.search`, params } as AdListCall
}

/** The ways to cut a list in two, best first. A half can lack the ads that have no value for the filter. */
export function halvings(list: AdListCall, now: number): [AdListCall, AdListCall][] {
  const call = asSearch(list)
  const params: Params = call.params
  const betweenBrands = params.brand_ids ? [byBrands] : ofBrands
  // A cap per brand would apply to each half afresh, and so let in ads that the whole list leaves out.
  const splits =
    'folder_id' in params
      ? []
      : params.max_ads_per_brand
        ? betweenBrands
        : [...ofAds, ...betweenBrands, lastResort]
  return splits.flatMap((split) => {
    const halves = split(params, now)
    if (!halves?.flatMap(Object.keys).every((name) => takes(call, name))) return []
    return [[withParams(call, halves[0]), withParams(call, halves[1])]]
  })
}
