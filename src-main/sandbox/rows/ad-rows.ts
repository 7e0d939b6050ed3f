import { dashboardUrl, resourceOf, shortcode } from '../catalogue/addresses'
import type { Launch } from '../catalogue/launches'
import type { Listing } from '../catalogue/performance'
import type { Rendition } from '../media/files'
import { cycle } from '../random'
import type { Visit } from '../service/world'
import { day } from '../time'
import { project, type Projection, type Row } from './fields'
import { captionOf, ctaOf, funnelOf, hashtagsOf, slug, timestamp } from './wording'

/** One row of a list. The recorded form can give an ad two, or a row with no working picture. */
export interface Entry {
  listing: Listing
  brandId?: string
  pictureless?: boolean
}

type Link = (rendition: Rendition, offered?: boolean) => string | undefined

/** The irregular rows of the live service's searches. A brand's own list and an ad's detail are always whole. */
export function searchEntries(listings: Listing[], { recorded }: Visit, withTwins: boolean): Entry[] {
  return listings.flatMap((listing): Entry[] => {
    const { platform, lot, shop } = listing.launch
    if (!recorded || platform !== 'meta' || lot > 7) return [{ listing }]
    if (lot > 5) return [{ listing, pictureless: true }]
    if (!withTwins) return [{ listing }]
    const twin = { listing, brandId: shop.countryDomain, pictureless: true }
    return lot % 2 ? [twin, { listing }] : [{ listing }, twin]
  })
}

export function storesTranscript({ creative, lot }: Launch): boolean {
  return creative.transcript !== undefined && lot % 8 !== 0
}

export function hasTranscript({ launch, hasVideo }: Listing, { world }: Visit): boolean {
  return hasVideo && (storesTranscript(launch) || world.accounts.transcribed.includes(launch.key))
}

function spendByCountry(
  { countries }: Launch,
  spend: number | undefined,
): Record<string, number> | undefined {
  if (spend === undefined) return undefined
  const shares = (countries.length * (countries.length + 1)) / 2
  return Object.fromEntries(
    countries.map(({ code }, place) => [
      code,
      Math.round((spend * 100 * (countries.length - place)) / shares) / 100,
    ]),
  )
}

function metaRow(listing: Listing, visit: Visit, link: Link): Row {
  const { launch, active, hasVideo, daysRun, figures } = listing
  const { shop, page, creative, lot } = launch
  const transcript = hasTranscript(listing, visit)
  return {
    ad_id: launch.id,
    status: active ? 'Active' : 'Inactive',
    start_date: timestamp(launch.startedAt, visit.recorded),
    end_date: active ? undefined : timestamp(launch.startedAt + daysRun * day, visit.recorded),
    created_at: timestamp(launch.listedAt, visit.recorded),
    creative: {
      title: creative.headline,
      description: launch.copy,
      cta: ctaOf(launch),
    },
    cards_count: launch.cards,
    page_info: {
      id: page.id,
      name: page.name,
      current_name: page.name,
      categories: [shop.niche.niche],
      like_count: page.likes,
      entity_type: 'PERSON_PROFILE',
      creation_time: timestamp(page.createdAt, visit.recorded),
    },
    is_duplicate: launch.mark !== launch.id,
    platforms: launch.placements,
    categories: [shop.niche.niche],
    target_gender: launch.gender,
    target_ages: launch.ages,
    target_locations: launch.countries.length
      ? launch.countries.map(({ name }) => ({ name, type: 'countries', excluded: false }))
      : undefined,
    per_country_spend: spendByCountry(launch, figures.eu_total_spend),
    funnel_type: funnelOf(launch, visit.recorded),
    has_transcript: transcript,
    transcript_url: link('transcript', transcript),
    image_url: link('image'),
    image_original_url: link('original', offersBest(launch)),
    video_sd_url: link('sd', hasVideo),
    video_hd_url: link('hd', hasVideo && offersBest(launch)),
    ...(visit.recorded && recordedMetaFields(listing, lot)),
  }
}

/** Whether it has an original picture and HD video too. A relaunch offers what the ad that it repeats does. */
export function offersBest({ platform, mark }: Launch): boolean {
  return platform === 'meta' && !/[05]$/.test(mark)
}

function recordedMetaFields({ launch, active, daysRun, figures }: Listing, lot: number): Row {
  const { shop, creative } = launch
  const product = cycle(shop.niche.products, lot)
  const lastSeen = active ? Math.floor((daysRun - 1) / (lot % 20 === 11 ? 3 : 1)) : daysRun
  return {
    status: active ? 'active' : lot % 10 === 3 ? 'deleted' : 'inactive',
    end_date: timestamp(launch.startedAt + lastSeen * day, true),
    platforms: launch.placements.map((placement) => placement.toUpperCase()),
    creative: {
      title: lot % 25 === 14 ? undefined : creative.headline,
      description: lot === 42 ? `${launch.copy}\n\n`.repeat(200).slice(0, 10_000) : launch.copy,
      cta: lot % 25 === 16 ? undefined : ctaOf(launch),
      link_url: `https://${shop.id}/products/${slug(product)}?utm_source=facebook`,
      link_description: product,
    },
    eu_total_reach: figures.eu_total_reach && figures.eu_total_reach + lot / 100,
    target_ages: lot % 2 ? launch.ages.split('-').map(Number) : launch.ages,
    has_transcript: undefined,
    transcript_url: undefined,
  }
}

function postRow({ launch, hasVideo }: Listing, { recorded, now }: Visit, link: Link): Row {
  const { creative, cards } = launch
  const posted = timestamp(launch.listedAt, recorded)
  const shared = {
    is_carousel: cards > 0,
    added: posted,
    last_updated: timestamp(now, recorded),
    video_url: link('sd', hasVideo),
  }
  if (launch.platform === 'tiktok') {
    const cover = link('image')
    return {
      ...shared,
      desc: captionOf(launch),
      create_time: posted,
      duration: creative.duration && Math.round(creative.duration),
      has_cover: true,
      cover_url: cover,
      cover_webp_url: cover,
      cover_converted_url: cover,
      dynamic_cover_url: creative.video && cover,
    }
  }
  return {
    ...shared,
    code: shortcode(launch.id),
    caption: captionOf(launch),
    taken_at: posted,
    post_type: creative.video ? 'reel' : 'post',
    media_type: creative.video ? 'video' : cards ? 'carousel' : 'image',
    is_reel: creative.video !== undefined,
    video_duration: creative.duration,
    carousel_media_count: cards || undefined,
    hashtags: hashtagsOf(launch),
    mentions: launch.lot % 4 ? undefined : [launch.shop.handle],
    image_transformed_url: link('image'),
  }
}

export function adRow({ listing, brandId, pictureless }: Entry, asked: Projection, visit: Visit): Row {
  const { launch, hasVideo, figures } = listing
  const linkTo = (rendition: Rendition): string =>
    visit.world.links.issue({ key: launch.key, rendition }, visit.now)
  const link: Link = (rendition, offered = true) => (offered && !pictureless ? linkTo(rendition) : undefined)
  const row = {
    ...figures,
    id: launch.id,
    brand_id: brandId ?? launch.shop.id,
    is_video: launch.creative.video !== undefined,
    is_image: launch.creative.video === undefined,
    has_video: hasVideo,
    language: launch.language,
    dashboard_url: dashboardUrl(launch),
    thumbnail_url: linkTo(pictureless ? 'missing' : 'thumbnail'),
    ...(launch.platform === 'meta' ? metaRow : postRow)(listing, visit, link),
  }
  const emptyAs = visit.recorded && launch.lot % 3 === 0 ? null : undefined
  return project(resourceOf[launch.platform], row, asked, emptyAs)
}
