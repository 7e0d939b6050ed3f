import { highlights, matchesIn, type Term } from '@contract/search/text'

/** A text cut at the edges of its matches. Every second part, from the second on, is a match. */
export function markedParts(text: string, terms: Term[]): string[] {
  const cuts = [0, ...highlights(text, terms).flatMap(({ start, end }) => [start, end])]
  return cuts.map((cut, n) => text.slice(cut, cuts[n + 1]))
}

/** The terms that none of the texts holds. */
export function unmatched(texts: string[], terms: Term[]): Term[] {
  return terms.filter((term) => !term.excluded && texts.every((text) => matchesIn(text, [term]).next().done))
}

const lead = 16
const length = 140

/** The stretch of a text that holds its first match, from a little before it. */
export function excerpt(text: string, terms: Term[]): string | undefined {
  const [match] = matchesIn(text, terms)
  if (!match) return undefined
  if (match.start <= lead) return text.slice(0, length).toWellFormed()
  const wholeWords = text.slice(match.start - lead, match.start).replace(/^\S*\s*/, '')
  return `…${wholeWords}${text.slice(match.start, match.start + length)}`.toWellFormed()
}
