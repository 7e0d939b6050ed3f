import { parse } from 'tldts'

/** Many brands have a page on each of these, so a link into one does not give the brand's own site. */
const sharedHosts =
  /^(facebook|fb|instagram|tiktok|youtube|pinterest|linkedin|twitter|x|linktr|amazon|etsy|brandsearch)\./

/** The words of a text, without the brackets, quotes and stops that people put around a link. */
export function wordsIn(text: string): string[] {
  return text
    .split(/[\s,;|()<>[\]"“”]+/)
    .map((word) => word.replace(/^['‘]|['’.]+$/g, ''))
    .filter((word) => /[\p{L}\d]/u.test(word))
}

/** The host and path of a link to a page on a social network or a marketplace. */
export function sharedPageOf(word: string): { domain: string; path: string } | undefined {
  const { domain } = parse(word)
  const path = /^(?:https?:\/\/)?[^/\s]+\/(\S+)$/i.exec(word)?.[1]
  return domain && path && sharedHosts.test(domain) ? { domain, path } : undefined
}

/** The brand id that a domain or a link stands for. A name with a stop in it, such as "J.Crew", is none. */
export function siteOf(word: string): string | undefined {
  const { hostname, domain, publicSuffix, isIcann } = parse(word)
  // The demo's shops end in `.example`.
  const isAddress = isIcann === true || publicSuffix === 'example' || /^(https?:\/\/|www\.)/i.test(word)
  const isEmail = /^[^/]*@/.test(word)
  if (!hostname || !domain || !isAddress || isEmail || word.includes(' ') || sharedPageOf(word))
    return undefined
  return hostname.replace(/^www\./, '')
}
