import { parse } from 'tldts'

/** The entries of a typed or pasted list. */
export function entriesIn(text: string): string[] {
  return text
    .split(/[,;\t\r\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
}

/** The brand ids in a list of domains or links. There are none if it holds anything else, such as a name. */
export function domainsIn(text: string): string[] {
  const hosts = entriesIn(text.replace(/\s+/g, ',')).map((entry) => parse(entry))
  return hosts.every(({ domain }) => domain) && !text.trim().startsWith('@')
    ? hosts.map(({ hostname }) => (hostname ?? '').replace(/^www\./, ''))
    : []
}
