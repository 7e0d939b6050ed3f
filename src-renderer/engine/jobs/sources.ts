import { AppError } from '@contract/failure'
import { isPlatform, type Ad, type AdKey, type Platform } from '@contract/records/ad'
import type { AdListCall } from '@contract/service/endpoints'
import { maxBrandIds } from '@contract/service/limits'
import type { DownloadSource, Job } from '@contract/tables/jobs'
import type { Database } from '../database'
import { brandIdIn } from '../folders/sync/items'
import { postsByUrl, readAds } from '../library/read'
import { maxPastedLinks, readPastedLinks } from './pasted-links'
import { takes, withParams } from './splits'

export interface DownloadChoices extends Pick<Job, 'only' | 'quality'> {
  /** Only so many from the top of the selection, and of each list. */
  top?: number
  /** Where brands' ads are looked for. */
  platforms: Platform[]
}

/** A source, sorted by how its ads are come by. */
export interface Sorted {
  /** Known without a request. */
  ads: Ad[]
  calls: AdListCall[]
  /** A request each. */
  links: string[]
  /** How many brands the calls stand for. */
  brands: number
  /** Lines and folder items that name nothing to download. */
  ignored: string[]
}

/** A brand's list has no order that the user chose. Reach and spend would rank only what ran in the EU. */
const strongest = { meta: 'total_active_time', tiktok: 'play_count', instagram: 'like_count' }

export function isOfKind({ format }: Ad, only: Job['only']): boolean {
  return only === undefined || (format === 'video') === (only === 'videos')
}

function brandCalls(brands: string[], platforms: Platform[]): AdListCall[] {
  const batches = Array.from({ length: Math.ceil(brands.length / maxBrandIds) }, (_, index) =>
    brands.slice(index * maxBrandIds, (index + 1) * maxBrandIds),
  )
  return platforms.flatMap((platform) =>
    batches.map(
      (brand_ids) =>
        ({
          endpoint: `${platform}.search`,
          params: { brand_ids, sort_by: strongest[platform] },
        }) as AdListCall,
    ),
  )
}

/** The service does the choosing where it can, so that no request is spent on ads of the other kind. */
function ofKind(call: AdListCall, only: Job['only']): AdListCall[] {
  if (only === undefined || !takes(call, 'is_video')) return [call]
  const { is_video, is_image }: Record<string, unknown> = call.params
  const listsVideos = is_video ?? (is_image === true ? false : undefined)
  if (listsVideos === undefined) return [withParams(call, { is_video: only === 'videos' })]
  return listsVideos === (only === 'videos') ? [call] : []
}

interface Named {
  keys?: readonly AdKey[]
  brands?: readonly string[]
  calls?: readonly AdListCall[]
  links?: string[]
  ignored?: string[]
}

async function readFolders(db: Database, keys: readonly string[]): Promise<Named> {
  const named = { keys: [] as AdKey[], brands: [] as string[], ignored: [] as string[] }
  for (const folder of await db.folders.bulkGet([...keys])) {
    if (!folder) continue
    const members = await db.members.where({ folder: folder.key }).reverse().sortBy('addedAt')
    if (folder.kind === 'ads') {
      named.keys = named.keys.concat(members.map(({ item }) => item))
      continue
    }
    const saved = await db.savedItems
      .where('item')
      .anyOf(members.map(({ item }) => item))
      .toArray()
    const resolved = new Map(saved.flatMap(({ item, brand }) => (brand ? [[item, brand.id]] : [])))
    for (const { item } of members) {
      const brand = resolved.get(item) ?? brandIdIn(item)
      if (brand) named.brands.push(brand)
      else named.ignored.push(item)
    }
  }
  return named
}

async function readLinks(db: Database, lines: readonly string[]): Promise<Named> {
  const { links, ignored } = readPastedLinks(lines)
  if (links.length > maxPastedLinks)
    throw new AppError('too_large', `One download takes ${maxPastedLinks} links. Paste them in parts.`)
  const posts = await postsByUrl(db, new Set(links.flatMap(({ url, key }) => (key ? [] : url))))
  const known = await readAds(
    db,
    links.map(({ url, key }) => key ?? posts.get(url) ?? ''),
  )
  return {
    keys: known.flatMap((ad) => ad?.key ?? []),
    links: links.flatMap(({ url }, index) => (known[index] ? [] : url)),
    ignored,
  }
}

async function readSource(db: Database, source: DownloadSource): Promise<Named> {
  if ('folders' in source) return readFolders(db, source.folders)
  return 'links' in source ? readLinks(db, source.links) : source
}

export async function sortSource(
  db: Database,
  source: DownloadSource,
  choices: DownloadChoices,
): Promise<Sorted> {
  const { only, top, platforms } = choices
  const { keys = [], brands = [], calls = [], links = [], ignored = [] } = await readSource(db, source)
  const distinctBrands = [...new Set(brands)]
  const ads = await readAds(db, [...new Set(keys)])
  return {
    ads: ads.flatMap((ad) => (ad && isPlatform(ad.source) && isOfKind(ad, only) ? ad : [])).slice(0, top),
    calls: [...calls, ...brandCalls(distinctBrands, platforms)].flatMap((call) => ofKind(call, only)),
    links,
    brands: distinctBrands.length,
    ignored,
  }
}
