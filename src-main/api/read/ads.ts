import { adKey, isPlatform, mediaRoles, type Ad, type Platform } from '@contract/records/ad'
import { adLibraryUrl, bareAdId, instagramUrl, parseAdLink, tiktokUrl } from '@contract/records/links'
import { mergeAds } from '@contract/records/merge'
import { adRow, creative, fieldsOnlyOn, pageInfo, type AdRow } from '@contract/wire/ads'
import { present, setAside, unlessEmpty, unnamedFields, type Reading } from './reading'

export function readPlatform(name: string | undefined): Platform | undefined {
  const platform = name?.toLowerCase().replace('facebook', 'meta')
  return platform && isPlatform(platform) ? platform : undefined
}

function platformOf(row: AdRow, { platform, params }: Reading): Platform {
  const candidates = Object.keys(fieldsOnlyOn) as Platform[]
  return (
    platform ??
    readPlatform(row._swipe?.platform ?? row.platform) ??
    candidates.find((each) => fieldsOnlyOn[each].some((field) => row[field] !== undefined)) ??
    readPlatform(typeof params.url === 'string' ? parseAdLink(params.url)?.source : undefined) ??
    'meta'
  )
}

/** A carousel that leads with a video is a video here, since that decides which file is kept. */
function formatOf(row: AdRow): Ad['format'] {
  const signsOfVideo = [row.is_video, row.is_reel, row.video_hd_url, row.video_sd_url, row.video_url]
  if (present(signsOfVideo)[0]) return 'video'
  if (row.is_carousel || (row.cards_count ?? row.carousel_media_count ?? 0) > 1) return 'carousel'
  return row.is_image || row.is_video === false ? 'image' : undefined
}

function sourceUrlOf(row: AdRow, source: Platform, id: string): string | undefined {
  if (source === 'instagram')
    return row.code && /^[\w-]+$/.test(row.code) ? instagramUrl(row.code) : undefined
  const publicId = bareAdId(row.ad_id ?? id)
  if (!/^\d+$/.test(publicId)) return undefined
  return source === 'meta' ? adLibraryUrl(publicId) : tiktokUrl(publicId)
}

function offersOf(row: AdRow, key: string, reading: Reading): Ad['offers'] {
  const links = {
    picture: [
      row.image_original_url,
      row.image_url,
      row.image_transformed_url,
      row.cover_url,
      row.cover_converted_url,
      row.cover_webp_url,
    ],
    thumbnail: [row.thumbnail_url, row.dynamic_cover_url],
    hdVideo: [row.video_hd_url, row.video_url],
    sdVideo: [row.video_sd_url],
    transcript: [row.transcript_url],
  }
  setAside(reading, key, links)
  const byRole = {
    picture: [...links.picture, ...links.thumbnail],
    video: [...links.hdVideo, ...links.sdVideo],
    transcript: links.transcript,
  }
  return mediaRoles.filter((role) => byRole[role].some(Boolean))
}

function targetingOf(row: AdRow): Ad['targeting'] {
  const places = present(row.target_locations).map((place) =>
    typeof place === 'string'
      ? place
      : place.name && place.excluded
        ? `${place.name} (excluded)`
        : place.name,
  )
  return unlessEmpty({
    gender: row.target_gender?.toLowerCase(),
    ages: readAges(row.target_ages ?? []),
    locations: places.some(Boolean) ? present(places) : undefined,
  })
}

/** Two bare numbers are the ends of one range. */
function readAges(ages: string[]): string | undefined {
  const isRange = ages.length === 2 && ages.every((age) => /^\d+\+?$/.test(age))
  return ages.join(isRange ? '-' : ', ') || undefined
}

export function readAd(row: AdRow, reading: Reading): Ad {
  const source = platformOf(row, reading)
  const id = bareAdId(row.id)
  const key = adKey(source, id)
  const page = row.page_info
  const brandInId = id === row.id ? undefined : row.id.slice(0, -id.length - 1)
  return {
    key,
    source,
    id,
    brands: present([row.brand_id ?? brandInId ?? (reading.params.brand_id as string | undefined)]),
    seenAt: reading.seenAt,
    offers: offersOf(row, key, reading),
    metrics: {
      spend: row.eu_total_spend,
      dailySpend: row.eu_daily_spend,
      reach: row.eu_total_reach,
      reachRank: row.reach_rank,
      duplicates: row.duplicate_count,
      plays: row.play_count,
      views: row.view_count,
      likes: row.digg_count ?? row.like_count,
      comments: row.comment_count,
      shares: row.share_count,
      saves: row.collect_count,
      engagement: row.engagement_rate,
      popularity: row.popularity,
    },
    format: formatOf(row),
    status: row.status?.toLowerCase(),
    headline: row.creative?.title,
    copy: row.creative?.description ?? row.desc ?? row.caption,
    cta: unlessEmpty({ text: row.creative?.cta?.text, type: row.creative?.cta?.type }),
    landingUrl: row.creative?.link_url,
    linkDescription: row.creative?.link_description,
    startedAt: row.start_date ?? row.create_time ?? row.taken_at,
    endedAt: row.end_date,
    activeSeconds: row.total_active_time,
    listedAt: row.created_at ?? row.added,
    // The service writes 0 for what has no length and for what is no carousel.
    duration: (row.duration ?? row.video_duration) || undefined,
    cards: (row.cards_count ?? row.carousel_media_count) || undefined,
    language: row.language,
    funnel: row.funnel_type,
    placements: row.platforms?.map((placement) => placement.toLowerCase()),
    categories: row.categories,
    hashtags: row.hashtags,
    mentions: row.mentions,
    page: unlessEmpty({
      id: page?.id,
      name: page?.current_name ?? page?.name,
      likes: page?.like_count,
      categories: page?.categories,
      createdAt: page?.creation_time,
    }),
    targeting: targetingOf(row),
    spendByCountry: row.per_country_spend && unlessEmpty(row.per_country_spend),
    webUrl: row.dashboard_url,
    sourceUrl: sourceUrlOf(row, source, id),
    extra: {
      ...unnamedFields(row, adRow),
      creative: unnamedFields(row.creative, creative),
      page_info: unnamedFields(page, pageInfo),
    },
  }
}

/** One ad for each key, in the order of first appearance. */
export function mergeTwins(ads: Ad[]): Ad[] {
  const byKey = new Map<string, Ad>()
  for (const ad of ads) byKey.set(ad.key, mergeAds(byKey.get(ad.key), ad))
  return [...byKey.values()]
}
