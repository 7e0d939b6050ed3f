// How the library's items and the server's name each other.
import { adKey, isPlatform, splitAdKey } from '@contract/records/ad'
import type { FolderKind, ServerItem } from '@contract/records/collections'
import { parseAdLink } from '@contract/records/links'
import type { Call } from '@contract/service/endpoints'

export type SaveCall = Call<'folders.saveAd' | 'folders.saveAdvertiser' | 'folders.trackBrand'>

export const pageLink = (pageId: string): string =>
  `https://www.facebook.com/ads/library/?view_all_page_id=${pageId}`

export function pageIdIn(link: string): string | undefined {
  return URL.parse(link)?.searchParams.get('view_all_page_id') ?? undefined
}

/** A brand's id is its domain, so a site's address gives it before the service has. A page id or page link does not. */
export function brandIdIn(item: string): string | undefined {
  return /^(?:https:\/\/)?([^\s/:]+\.[^\s/:]+)$/.exec(item)?.[1]
}

/** The item that a folder's entry names. For an ad it is only a guess until the library knows that ad. */
export function namedItem(
  kind: FolderKind,
  { platform, adId, brandId, pageId, url }: ServerItem,
): string | undefined {
  if (kind !== 'ads') {
    const page = pageId ?? (url && pageIdIn(url))
    return brandId ?? (page ? pageLink(page) : url)
  }
  return platform && adId ? adKey(platform, adId) : undefined
}

export function saveCall(kind: FolderKind, folder_id: string, item: string): SaveCall {
  // A brand can be dragged from one kind of folder to the other, and only a tracked one is named by a link.
  if (kind === 'brands') {
    const brand_id = pageIdIn(item) ?? brandIdIn(item) ?? item
    return { endpoint: 'folders.saveAdvertiser', params: { kind, folder_id, brand_id } }
  }
  if (kind === 'spectre') {
    const url = /^\d+$/.test(item) ? pageLink(item) : item
    const named = URL.canParse(url) ? { url, page_id: pageIdIn(url) } : { brand_id: item }
    return { endpoint: 'folders.trackBrand', params: { kind, folder_id, ...named } }
  }
  const { source, id } = splitAdKey(item)
  if (isPlatform(source))
    return { endpoint: 'folders.saveAd', params: { kind, folder_id, ad_id: id, type: source } }
  // The service wants a platform even for a link that is on none.
  const platform = parseAdLink(id)?.source ?? 'url'
  const type = isPlatform(platform) ? platform : 'meta'
  return { endpoint: 'folders.saveAd', params: { kind, folder_id, url: id, type } }
}
