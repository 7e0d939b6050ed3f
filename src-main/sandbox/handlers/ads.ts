import type { Platform } from '@contract/records/ad'
import { daysAgoIn } from '@contract/service/demo-past'
import type { EndpointName } from '@contract/service/endpoints'
import { keyOfId, keyOfLink } from '../catalogue/addresses'
import type { Listing } from '../catalogue/performance'
import { adFilter, brandFilter, type Asked } from '../lists/filters'
import { byFigure, capPerBrand, freshSeed, inOrder, shuffled, type OrderAsked } from '../lists/ordering'
import { pageOf, type PageAsked } from '../lists/paging'
import { adRow, offersBest, searchEntries, type Entry } from '../rows/ad-rows'
import type { Projection } from '../rows/fields'
import { invalidParameter, Refusal } from '../service/refusal'
import type { Answer, Handlers, Visit } from '../service/world'
import { day } from '../time'
import { aggregate } from './aggregates'
import { analyse, storedAnalysis, storedTranscript, transcribe } from './ai'
import { knownBrand } from './brands'

type ListAsked = Asked & OrderAsked & PageAsked & Projection & { max_ads_per_brand?: number; limit?: number }

const viralNiches = [
  'Beauty & Skincare',
  'Health & Supplements',
  'Pet Supplies',
  'Baby & Kids',
  'Kitchen',
  'Jewelry',
  'Toys & Games',
  'Books & Education',
]

function knownAd({ snapshot }: Visit, key: string): Listing {
  const listing = snapshot.adsByKey.get(key)
  if (!listing) throw new Refusal('ad_not_found', 'No ad or post was found.')
  return listing
}

function matching(platform: Platform, asked: Asked, { snapshot, recorded }: Visit): Listing[] {
  const shops = new Set(snapshot.brands.filter(brandFilter(asked)).map(({ shop }) => shop))
  const passes = adFilter(platform, asked, recorded)
  return snapshot.ads[platform].filter((listing) => shops.has(listing.launch.shop) && passes(listing))
}

function adPage(entries: Entry[], asked: ListAsked, visit: Visit): Answer {
  const { data, pagination } = pageOf(entries, asked, visit.recorded)
  return { body: { data: data.map((entry) => adRow(entry, asked, visit)), pagination }, credits: data.length }
}

function search(platform: Platform, asked: ListAsked, present: Visit): Answer {
  const { behaviour, catalogue } = present.world
  const daysAgo = behaviour.servesPast ? daysAgoIn(asked.seed) : 0
  const visit = { ...present, snapshot: catalogue.at(present.now - daysAgo * day) }
  const ads = capPerBrand(inOrder(platform, matching(platform, asked, visit), asked), asked.max_ads_per_brand)
  return adPage(searchEntries(ads, visit, asked.brand_ids === undefined), asked, visit)
}

/** A sample of the better half of what is running and playable. */
function discover(platform: Platform, asked: ListAsked, visit: Visit): Answer {
  const { seed = freshSeed(), limit = 30 } = asked
  const defaults = platform === 'meta' ? { languages: ['en'] } : { niche: viralNiches }
  const candidates = matching(platform, { ...defaults, ...asked }, visit)
    .filter(({ active, hasVideo, launch }) => active && (hasVideo || !launch.creative.video))
    .sort(byFigure(platform === 'meta' ? 'eu_total_reach' : 'viral', 'desc'))
  const best = candidates.slice(0, Math.ceil(candidates.length / 2))
  const sample = capPerBrand(shuffled(best, seed), asked.max_ads_per_brand).slice(0, limit)
  const data = sample.map((listing) => adRow({ listing }, asked, visit))
  return { body: { data, seed, count: data.length }, credits: data.length }
}

function download({ launch, hasVideo }: Listing, media: 'image' | 'video', { world, now }: Visit): Answer {
  if (media === 'video' && !launch.creative.video)
    throw new Refusal('ad_media_not_video', 'This ad is not a video.')
  const [best, plain] = media === 'video' ? (['hd', 'sd'] as const) : (['original', 'image'] as const)
  const file = { key: launch.key, rendition: offersBest(launch) ? best : plain }
  const content = media === 'video' && !hasVideo ? undefined : world.files.content(file)
  if (!content) throw new Refusal('ad_media_unavailable', `This ad's ${media} is not available.`)
  const body =
    world.behaviour.downloads === 'redirect'
      ? new Response(null, { status: 302, headers: { Location: world.links.issue(file, now) } })
      : new Response(Buffer.concat(content.pieces), { headers: { 'Content-Type': content.type } })
  return { body, credits: 1 }
}

type Action = Extract<EndpointName, `tiktok.${string}`> extends `tiktok.${infer Name}` ? Name : never
type Asking = ListAsked & {
  id: string
  brand_id: string
  media: 'image' | 'video'
  force_regenerate?: boolean
}

function platformHandlers<Name extends Platform>(
  platform: Name,
): Handlers<`${Name}.${Action}` & EndpointName> {
  const ad = (visit: Visit, id: string): Listing => knownAd(visit, keyOfId(platform, id))
  const actions: Record<Action, (asked: Asking, visit: Visit) => Answer> = {
    search: (asked, visit) => search(platform, asked, visit),
    searchByPost: (asked, visit) => search(platform, asked, visit),
    query: (asked, visit) => search(platform, asked, visit),
    discover: (asked, visit) => discover(platform, asked, visit),
    aggregates: (asked, visit) => aggregate(platform, matching(platform, asked, visit), visit),
    brandAds(asked, visit) {
      const ads = knownBrand(visit, asked.brand_id).ads[platform].filter(
        adFilter(platform, asked, visit.recorded),
      )
      return adPage(
        inOrder(platform, ads, asked).map((listing) => ({ listing })),
        asked,
        visit,
      )
    },
    ad: (asked, visit) => ({ body: adRow({ listing: ad(visit, asked.id) }, asked, visit), credits: 1 }),
    download: ({ id, media }, visit) => download(ad(visit, id), media, visit),
    analysis: ({ id }, visit) => storedAnalysis(ad(visit, id), visit),
    analyse: ({ id, force_regenerate = false }, visit) => analyse(ad(visit, id), force_regenerate, visit),
  }
  const named = Object.entries(actions).map(([action, handler]) => [`${platform}.${action}`, handler])
  return Object.fromEntries(named) as Handlers<`${Name}.${Action}` & EndpointName>
}

export const adHandlers: Handlers<Extract<EndpointName, `${Platform | 'ads'}.${string}`>> = {
  ...platformHandlers('meta'),
  ...platformHandlers('tiktok'),
  ...platformHandlers('instagram'),
  'meta.transcript': ({ id }, visit) => storedTranscript(knownAd(visit, keyOfId('meta', id)), visit),
  'meta.transcribe': ({ id }, visit) => transcribe(knownAd(visit, keyOfId('meta', id)), visit),
  'ads.byShareUrl'({ url }, visit) {
    const key = keyOfLink(url)
    if (!key) throw invalidParameter('url', 'it is not a link to an ad or post.')
    return { body: adRow({ listing: knownAd(visit, key) }, {}, visit), credits: 1 }
  },
}
