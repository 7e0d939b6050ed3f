import type { Params } from '@contract/service/endpoints'
import { sharedPageOf, siteOf } from '@renderer/components/filters/sites'

export type LookupQuery = Pick<Params<'lookup.one'>, 'q' | 'type'>

/** Where a handle stands in a link's path. A link to an Instagram post names nobody. */
const profiles: Partial<Record<string, { type: LookupQuery['type']; handle: RegExp }>> = {
  'instagram.com': {
    type: 'instagram_handle',
    handle: /^(?:stories\/)?(?!(?:p|reels?|tv|explore|share|stories)\/)@?([\w.]{1,100})/i,
  },
  'tiktok.com': { type: 'tiktok_handle', handle: /^@([\w.]{1,100})/ },
}

/** What to ask the service for a name, a domain, a link to a shop or profile, or an @handle. */
export function toLookup(text: string): LookupQuery {
  const q = text
    .normalize()
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
  if (/^@\S+$/.test(q)) return { q: q.toLowerCase().slice(0, 255), type: 'auto' }

  const site = siteOf(q)
  if (site) return { q: site, type: 'domain' }

  const { domain = '', path = '' } = sharedPageOf(q) ?? {}
  const profile = profiles[domain]
  const handle = profile?.handle.exec(path)?.[1]
  if (profile && handle) return { q: `@${handle.toLowerCase()}`, type: profile.type }
  // Elsewhere a page is mostly called after its brand: `facebook.com/copperleaf`.
  const pageName = profile ? undefined : /^@?(?![\w.]+\.php)([\w.-]+)\/?(?:\?|$)/.exec(path)?.[1]
  return { q: (pageName ?? q).slice(0, 255), type: 'name' }
}

const reasons: Partial<Record<string, string>> = {
  domain_exact: 'Same domain',
  instagram_handle_match: 'Same Instagram handle',
  tiktok_handle_match: 'Same TikTok handle',
  name_match: 'Name matches',
}

export function matchReason(signal = 'match'): string {
  return reasons[signal] ?? signal.replaceAll('_', ' ')
}
