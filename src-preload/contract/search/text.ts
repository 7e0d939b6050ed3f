import type { Ad, Transcript } from '../records/ad'
import { fold, foldedWords, placedWords, type Stretch } from './words'

/** Give the search box this `maxlength`. */
export const maxSearchLength = 500

/** Folded words that must follow one another within one text. */
export interface Term {
  words: string[]
  /** The last word may be only the start of one. */
  prefix: boolean
  excluded: boolean
}

const termPattern = /([-－]?)(?:["“”„«»「」＂]([^"“”„«»「」＂]*)(["“”„«»「」＂]?)|([^\s"“”„«»「」＂]+))/g

/**
 * An ad matches when it has every term, in any of its texts, and no excluded one. A bare word is a prefix, and so
 * is a phrase until its quote is closed. `-free` excludes the whole word only, so it spares "freedom".
 * Punctuation only parts words, so nothing that is typed is an error.
 */
export function parseSearch(text: string): Term[] {
  return [...text.matchAll(termPattern)]
    .map(([, minus, phrase, closed, bare]) => ({
      words: foldedWords(phrase ?? bare ?? ''),
      prefix: !minus && !closed,
      excluded: Boolean(minus),
    }))
    .filter(({ words }) => words.length > 0)
}

/** The texts of a record that are searched. A phrase does not run from one into the next. */
export function searchedText(ad: Ad): Record<'headline' | 'copy' | 'hashtags' | 'brand', string[]> {
  const given = (...texts: (string | undefined)[]): string[] => texts.filter((text) => text !== undefined)
  return {
    headline: given(ad.headline),
    copy: given(ad.copy, ad.linkDescription),
    hashtags: ad.hashtags ?? [],
    brand: given(ad.page?.name, ...ad.brands),
  }
}

/** Whether the term begins at `words[at]`. */
export function termIsAt(term: Term, words: (string | undefined)[], at: number): boolean {
  return term.words.every((word, n) =>
    term.prefix && n === term.words.length - 1 ? words[at + n]?.startsWith(word) : words[at + n] === word,
  )
}

/** Where the fewest characters of a written word that fold to `prefix` end. An accent stays with its letter. */
function prefixLength(written: string, prefix: string): number {
  for (const { 0: character, index } of written.matchAll(/.\p{M}*/gu))
    if (fold(written.slice(0, index + character.length)).startsWith(prefix)) return index + character.length
  return written.length
}

/** Each match of a term, by where it begins. The text is read only as far as matches are asked for. */
export function* matchesIn(text: string, terms: Term[]): Generator<Stretch, undefined> {
  const wanted = terms.filter(({ excluded }) => !excluded)
  const longest = Math.max(0, ...wanted.map(({ words }) => words.length))
  const unread = placedWords(text)
  const ahead = Array.from({ length: longest }, () => unread.next().value)
  for (; ahead[0]; ahead.shift(), ahead.push(unread.next().value)) {
    const words = ahead.map((placed) => placed?.word)
    for (const term of wanted) {
      const last = ahead[term.words.length - 1]
      if (!last || !termIsAt(term, words, 0)) continue
      const end = last.start + prefixLength(text.slice(last.start, last.end), term.words.at(-1) ?? '')
      yield { start: ahead[0].start, end }
    }
  }
}

/** What the terms match in a text, as offsets for `slice`: in order, and never touching one another. */
export function highlights(text: string, terms: Term[]): Stretch[] {
  const ranges: Stretch[] = []
  for (const match of matchesIn(text, terms)) {
    const previous = ranges.at(-1)
    if (previous && match.start <= previous.end) previous.end = Math.max(previous.end, match.end)
    else ranges.push(match)
  }
  return ranges
}

type Segments = Transcript['segments']

/** A transcript as one text, since a phrase may run across segments. */
export function spokenText(segments: Segments): string {
  return segments.map(({ text }) => text).join(' ')
}

/** The segment in which the first match begins. Open the video at its `start`. */
export function firstMatchingSegment(segments: Segments, terms: Term[]): Segments[number] | undefined {
  const [match] = matchesIn(spokenText(segments), terms)
  let end = 0
  return match && segments.find(({ text }) => match.start < (end += text.length + 1))
}
