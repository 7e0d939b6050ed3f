import { parse } from 'tldts'
import type { Params } from '@contract/service/endpoints'

export type LookupQuery = Pick<Params<'lookup.one'>, 'q' | 'type'>

const profileHosts: Partial<Record<string, LookupQuery['type']>> = {
  'instagram.com': 'instagram_handle',
  'tiktok.com': 'tiktok_handle',
}

/** What to ask the service for a name, a domain, a link to a shop or profile, or an @handle. */
export function toLookup(text: string): LookupQuery {
  const q = text
    .normalize()
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
  if (/^@\S+$/.test(q)) return { q: q.toLowerCase().slice(0, 255), type: 'auto' }

  const { hostname, domain, publicSuffix } = parse(q)
  const isEmail = /^[^/]*@/.test(q)
  if (
    !hostname ||
    !domain ||
    q.includes(' ') ||
    isEmail ||
    !/^\p{L}[\p{L}\d.-]+$/u.test(publicSuffix ?? '')
  ) {
    return { q: q.slice(0, 255), type: 'name' }
  }
  const [, handle] = /\.com\/@?([\w.]{1,100})/i.exec(q) ?? []
  const type = profileHosts[domain]
  return type && handle
    ? { q: `@${handle.toLowerCase()}`, type }
    : { q: hostname.replace(/^www\./, ''), type: 'domain' }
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
