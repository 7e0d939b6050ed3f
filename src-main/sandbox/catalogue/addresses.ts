import { adKey, type AdKey, type Platform } from '@contract/records/ad'
import type { Launch } from './launches'

export const resourceOf = { meta: 'meta_ads', tiktok: 'tiktok_ads', instagram: 'instagram_posts' } as const

export function shortcode(id: string): string {
  return Buffer.from(BigInt(id).toString(16).padStart(18, '0'), 'hex').toString('base64url')
}

function idOfShortcode(code: string): string {
  return BigInt(`0x0${Buffer.from(code, 'base64url').toString('hex')}`).toString()
}

/** The ad on its own platform. */
export function canonicalUrl(platform: Platform, id: string, handle: string): string {
  if (platform === 'meta') return `https://www.facebook.com/ads/library/?id=${id}`
  if (platform === 'tiktok') return `https://www.tiktok.com/@${handle}/video/${id}`
  return `https://www.instagram.com/p/${shortcode(id)}/`
}

export function dashboardUrl({ platform, id }: Launch): string {
  return `https://app.sandbox.example/${platform}/${id}`
}

/** Takes a bare id or the composite `<brand_id>_<ad_id>`. */
export function keyOfId(platform: Platform, id: string): AdKey {
  return adKey(platform, id.slice(id.lastIndexOf('_') + 1))
}

/** The ad that an Ad Library, TikTok, Instagram or web-app link names, whether or not the catalogue has it. */
export function keyOfLink(link: string): AdKey | undefined {
  const meta = /facebook\.com\/ads\/library.*[?&]id=(\d+)/.exec(link)?.[1]
  if (meta) return adKey('meta', meta)
  const tiktok = /tiktok\.com\/.*\/(?:video|photo)\/(\d+)/.exec(link)?.[1]
  if (tiktok) return adKey('tiktok', tiktok)
  const code = /instagram\.com\/(?:.*\/)?(?:p|reels?)\/([\w-]+)/.exec(link)?.[1]
  if (code) return adKey('instagram', idOfShortcode(code))
  return /app\.sandbox\.example\/((?:meta|tiktok|instagram)\/\d+)/.exec(link)?.[1]?.replace('/', ':')
}
