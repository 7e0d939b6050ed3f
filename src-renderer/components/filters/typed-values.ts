import { siteOf, wordsIn } from './sites'

/** The entries of a typed or pasted list. */
export function entriesIn(text: string): string[] {
  return text
    .split(/[,;\t\r\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean)
}

/** The brand ids in a list of domains or links. There are none if it holds anything else, such as a name. */
export function domainsIn(text: string): string[] {
  const sites = wordsIn(text).map(siteOf)
  return sites.every((site) => site !== undefined) ? sites : []
}
