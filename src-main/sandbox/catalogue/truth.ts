import type { AdKey, Platform } from '@contract/records/ad'
import type { Rendition } from '../media/files'
import { offersBest } from '../rows/ad-rows'
import { canonicalUrl } from './addresses'
import type { Listing } from './performance'

/** An ad as it really is, whatever the row form. */
export interface TrueAd {
  key: AdKey
  platform: Platform
  id: string
  brandId: string
  /** Its address on its own platform. */
  url: string
  headline: string
  screenText: string
  /** Ads with the same `creative` look alike. Those with the same `mark` too have the same bytes. */
  creative: string
  mark: string
  active: boolean
  /** Its budget has tripled. */
  scaled: boolean
  startedAt: number
  daysRun: number
  isVideo: boolean
  /** The best renditions on offer. A video ad with no `video` is not available yet. */
  picture: Rendition
  video?: Rendition
  /** Under the service's field names: `eu_total_spend`, `reach_rank`, `play_count` and so on. */
  figures: Listing['figures']
}

export function trueAd({ launch, active, scaled, daysRun, hasVideo, figures }: Listing): TrueAd {
  const { key, platform, id, shop, creative, mark, startedAt } = launch
  const [picture, video] = offersBest(launch) ? (['original', 'hd'] as const) : (['image', 'sd'] as const)
  return {
    key,
    platform,
    id,
    brandId: shop.id,
    url: canonicalUrl(platform, id, shop.handle),
    headline: creative.headline,
    screenText: creative.screenText,
    creative: creative.picture,
    mark,
    active,
    scaled,
    startedAt,
    daysRun,
    isVideo: creative.video !== undefined,
    picture,
    video: hasVideo ? video : undefined,
    figures,
  }
}
