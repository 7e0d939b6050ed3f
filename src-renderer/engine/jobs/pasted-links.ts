import { adKey, isPlatform, type AdKey } from '@contract/records/ad'
import { adLibraryUrl, parseAdLink } from '@contract/records/links'
import type { Call, EndpointGiving } from '@contract/service/endpoints'

/** Each can cost a request. */
export const maxPastedLinks = 2000

export interface PastedLinks {
  /** Once each. `key` is there where the link itself names the ad. */
  links: { url: string; key?: AdKey }[]
  /** Lines that hold no link to an ad or post. */
  ignored: string[]
}

/** Spaces, cell borders, Markdown, emoji and other scripts' punctuation, or the start of the next link. */
const betweenLinks = /[\s,|*`]|(?<!&amp);|\]\(|\)\[|(?!\p{ASCII})[\p{P}\p{S}]|(?=https?:\/\/)/iu
/** Outlook and Google wrap the links in mail and documents in a redirect of their own. */
const wrapped =
  /https:\/\/(?:\w+\.safelinks\.protection\.outlook\.com\/|www\.google\.com\/url)\?[^\s,;|"<>]+/gi
/** As the Ad Library prints it on each ad. */
const libraryId = /\bLibrary ID:?\s*(\d+)/gi

function unwrap(link: string): string {
  const query = URL.parse(link)?.searchParams
  return query?.get('url') ?? query?.get('q') ?? link
}

/** Reads lines as they come from a message or a spreadsheet: several links to a line, among other words or columns. */
export function readPastedLinks(lines: readonly string[]): PastedLinks {
  const links = new Map<string, PastedLinks['links'][number]>()
  const ignored: string[] = []
  for (const line of lines) {
    const found = line
      .replace(wrapped, unwrap)
      .replace(libraryId, (_, id: string) => `${adLibraryUrl(id)} `)
      .split(betweenLinks)
      .flatMap((word) => parseAdLink(word) ?? [])
      .filter(({ source }) => isPlatform(source))
    if (found.length === 0 && line.trim()) ignored.push(line.trim())
    for (const { source, id, url } of found) {
      const key = id === undefined ? undefined : adKey(source, id)
      links.set(key ?? url, { url, key })
    }
  }
  return { links: [...links.values()], ignored }
}

/** The request that finds a link's ad. */
export function callForLink(url: string): Call<EndpointGiving<'ad'>> {
  const { source = 'url', id } = parseAdLink(url) ?? {}
  return id !== undefined && isPlatform(source)
    ? { endpoint: `${source}.ad`, params: { id } }
    : { endpoint: 'ads.byShareUrl', params: { url } }
}
