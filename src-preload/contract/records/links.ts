import type { Platform } from './ad'

export interface AdLink {
  /** `url` when the link is not recognisably one ad or post on a platform. */
  source: Platform | 'url'
  /** The catalogue's id, where the link holds it. An Instagram link holds only a shortcode. */
  id?: string
  /** The same for every way of writing the link, so it can be a `url:` key. */
  url: string
}

export const adLibraryUrl = (id: string): string => `https://www.facebook.com/ads/library/?id=${id}`
/** TikTok finds a post by its id whatever the handle, and handles change. */
export const tiktokUrl = (id: string): string => `https://www.tiktok.com/@/video/${id}`
export const instagramUrl = (code: string): string => `https://www.instagram.com/p/${code}/`

/** The service writes an ad's id bare or as `<brand's domain>_<id>`. A bare Instagram id can hold `_` too. */
export function bareAdId(id: string): string {
  return id.replace(/^[^_.]+\.[^_]+_(?=.)/, '')
}

const longestLink = 2048
const trackingParameter = /^(utm_.*|fbclid|gclid|ttclid|igsh|igshid|mibextid|access_token)$/i

/** Reads a link as people paste it: with no scheme, in brackets or quotes, or inside a sentence. */
export function parseAdLink(text: string): AdLink | undefined {
  const url = findUrl(text)
  if (!url) return undefined
  return fromFacebook(url) ?? fromTikTok(url) ?? fromInstagram(url) ?? fromElsewhere(url)
}

function findUrl(text: string): URL | undefined {
  const words = text
    .replace(/\p{Cf}/gu, '')
    .replaceAll('&amp;', '&')
    .split(/[\s<>"“”]+/)
    .filter((word) => word.length <= longestLink)
  const written =
    words.map((word) => /https?:\/\/.+/i.exec(word)?.[0]).find(Boolean) ??
    words.map((word) => /^[(['‘]*((?:[\w-]+\.)+[a-z]{2,}\/.+)/i.exec(word)?.[1]).find(Boolean)
  if (!written) return undefined
  const link = written.replace(/[.,;:!?)\]'’]+$/, '')
  const url = URL.parse(/^https?:\/\//i.test(link) ? link : `https://${link}`)
  if (!url) return undefined
  // Facebook and Instagram wrap the links that they show in a redirect of their own.
  const wrapped = /^lm?\.(facebook|instagram)\.com$/.test(url.hostname) && url.searchParams.get('u')
  return wrapped ? findUrl(wrapped) : url
}

function isOn({ hostname }: URL, domain: string): boolean {
  return hostname === domain || hostname.endsWith(`.${domain}`)
}

function fromFacebook(url: URL): AdLink | undefined {
  if (!isOn(url, 'facebook.com') && !isOn(url, 'fb.com')) return undefined
  const id = url.searchParams.get('id') ?? ''
  if (!/^\/ads\/(library|archive)\b/i.test(url.pathname) || !/^\d+$/.test(id)) return undefined
  return { source: 'meta', id, url: adLibraryUrl(id) }
}

function fromTikTok(url: URL): AdLink | undefined {
  if (!isOn(url, 'tiktok.com')) return undefined
  const id = /\/(?:video|photo|v|embed|v2)\/(\d+)(?:\.html|\/|$)/.exec(url.pathname)?.[1]
  if (id) return { source: 'tiktok', id, url: tiktokUrl(id) }
  const short = (/^v[mt]\./.test(url.hostname) ? /^\/(\w+)/ : /^\/t\/(\w+)/).exec(url.pathname)?.[1]
  return short ? { source: 'tiktok', url: `https://www.tiktok.com/t/${short}/` } : undefined
}

function fromInstagram(url: URL): AdLink | undefined {
  if (!isOn(url, 'instagram.com') && !isOn(url, 'instagr.am')) return undefined
  const code = /^(?:\/(?!share\/)[\w.]+)?\/(?:p|reels?|tv)\/(?!audio\/)([\w-]+)/.exec(url.pathname)?.[1]
  return code ? { source: 'instagram', url: instagramUrl(code) } : undefined
}

const webAppPath = /\/(meta|tiktok|instagram)(?:-ads|-posts)?\/((?:[\w.-]+_)?\d+)$/

/** An ad in the web app of any deployment of the service, or any other page. */
function fromElsewhere(url: URL): AdLink {
  const kept = [...url.searchParams].filter(([name]) => !trackingParameter.test(name))
  const query = new URLSearchParams(kept)
  query.sort()
  const path = url.pathname.replace(/\/+$/, '')
  // Punctuation at the end is escaped, or pasting this link again would drop it.
  const canonical = `${url.origin}${path || '/'}${query.size ? `?${query.toString()}` : ''}`.replace(
    /[.,;:!)\]']$/,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  )
  const isWebApp = url.hostname.startsWith('app.') || isOn(url, 'brandsearch.co')
  const [, platform, id] = (isWebApp && webAppPath.exec(path)) || []
  return id
    ? { source: platform as Platform, id: bareAdId(id), url: canonical }
    : { source: 'url', url: canonical }
}
