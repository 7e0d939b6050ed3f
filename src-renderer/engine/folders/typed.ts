// Ads, brands and boards as people type or paste them.
import { AppError } from '@contract/failure'
import type { FolderKind } from '@contract/records/collections'
import { parseAdLink, type AdLink } from '@contract/records/links'
import { pageIdIn, pageLink } from './sync/items'

const socialSite = /(^|\.)(facebook|fb|instagram|tiktok)\.com$/

const longestPaste = 200_000

function checkLength(text: string): void {
  if (text.length > longestPaste)
    throw new AppError('too_large', 'That is over 200,000 characters. Paste the list in parts.')
}

/** A TikTok link keeps its handle, because the service may need it to find a post outside its catalogue. */
export function readAdLink(text: string): AdLink | undefined {
  const link = parseAdLink(text)
  const handle = link?.source === 'tiktok' ? /\/(@[\w.]+)\//.exec(text)?.[1] : undefined
  return link && handle ? { ...link, url: link.url.replace('@', handle) } : link
}

/** Every link in a text, once. The words around them are passed over. */
export function adLinksIn(text: string): AdLink[] {
  checkLength(text)
  const links = text.split(/\s+|[,;](?=https?:)/).flatMap((word) => readAdLink(word) ?? [])
  if (links.length === 0)
    throw new AppError('invalid_input', 'There is no link in this. Copy the ad’s whole address.')
  return [...new Map(links.map((link) => [link.url, link])).values()]
}

/** The entries of a pasted list, without the quotes, brackets and invisible marks that come along. */
function entriesIn(text: string): string[] {
  checkLength(text)
  const words = text
    .replace(/\p{Cf}/gu, '')
    .replaceAll('&amp;', '&')
    .split(/[\s<>"“”]+|[,;](?=\s|$|https?:)/)
  const entries = words.flatMap((word) => (/[/?]/.test(word) ? word : word.split(/[,;]/)))
  return [...new Set(entries.map((entry) => entry.replace(/^[(['‘]+|[.)\]'’]+$/g, '')).filter(Boolean))]
}

/** The item for a brand id, a site's address, a page id or an Ad Library link. */
function brandItem(kind: Exclude<FolderKind, 'ads'>, entry: string): string {
  const url = URL.parse(/^https?:\/\//i.test(entry) ? entry : `https://${entry}`)
  const pageId = /^\d+$/.test(entry) ? entry : url && socialSite.test(url.hostname) && pageIdIn(url.href)
  if (pageId && /^\d{1,30}$/.test(pageId)) return kind === 'brands' ? pageId : pageLink(pageId)

  const refuse = (advice: string): AppError =>
    new AppError('invalid_input', `“${entry.slice(0, 80)}” ${advice}`)
  if (!url || url.username || !/^([\w-]+\.)+[a-z][\w-]+$/.test(url.hostname) || url.hostname.length > 255)
    throw refuse('is not a site’s address, such as brand.com, or a page id.')
  if (socialSite.test(url.hostname))
    throw refuse('holds no page id. In the Ad Library, open the advertiser’s page and copy that address.')
  const host = url.hostname.replace(/^www\./, '')
  // The service matches an address more loosely than an id, but only takes one for a tracked brand.
  return kind === 'spectre' && entry.includes('/') ? `https://${host}` : host
}

export function brandItemsIn(kind: Exclude<FolderKind, 'ads'>, text: string): string[] {
  return [...new Set(entriesIn(text).map((entry) => brandItem(kind, entry)))]
}

export function boardId(text: string): string {
  const [entry = '', ...rest] = entriesIn(text)
  const url = entry.includes('/') ? URL.parse(entry.includes('://') ? entry : `https://${entry}`) : undefined
  const inLink =
    url &&
    (url.searchParams.get('board_id') ??
      url.searchParams.get('board') ??
      /\/boards?\/([^/]+)/.exec(url.href.replace(/\?.*/, ''))?.[1])
  const id = url ? (inLink ?? url.pathname.split('/').findLast(Boolean)) : entry
  if (!id || rest.length > 0 || !/^[\w-]{1,255}$/.test(id))
    throw new AppError('invalid_input', 'Paste one board’s link from the web app, or its id.')
  return id
}
