import type { Platform } from '@contract/records/ad'
import type { AdListCall } from '@contract/service/endpoints'
import type { FilterState } from '@renderer/components/filters/filter'
import { brandAdSets } from '@renderer/components/filters/sets'
import { listParams } from '@renderer/components/filters/state'
import { callOf } from '../../explore/search'

/** The call that lists one brand's ads. Only search takes a seed, and a shuffle cannot be paged without one. */
export function brandAdsCall(
  brandId: string,
  platform: Platform,
  state: FilterState,
  now: number,
): AdListCall {
  if (state.sort_by === 'scaler') {
    const bounds = { spend_min: state.min_spend, spend_max: state.max_spend, reach_min: state.min_reach }
    return callOf({ platform, mode: 'search', state: { ...state, ...bounds, brand_ids: [brandId] } }, now)
  }
  const params = { ...listParams(brandAdSets[platform], state, now), brand_id: brandId, platform }
  return { endpoint: `${platform}.brandAds`, params } as AdListCall
}
