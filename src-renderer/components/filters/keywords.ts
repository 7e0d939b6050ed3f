import { maxKeywords, maxQueryLength } from '@contract/service/limits'

/** The words of a text, with what stands in quotes as one. */
function keywordsIn(text: string): string[] {
  return [...text.matchAll(/["“”]([^"“”]*)["“”]|[^\s"“”]+/g)]
    .map(([word, quoted]) => tidy(quoted ?? word))
    .filter(Boolean)
}

export function tidy(text: string): string {
  return text.trim().replace(/\s+/g, ' ')
}

/** The service reads a single space as part of a phrase, and two as "and". */
const joint = '  '

/** Why the service would refuse a text, ready to show. */
export function keywordProblem(text: string, allWords: boolean): string | undefined {
  const keywords = allWords ? keywordsIn(text) : [tidy(text)]
  if (keywords.length > maxKeywords)
    return `Use at most ${maxKeywords} words, put some in quotes, or choose “Exact phrase”.`
  if (keywords.join(joint).length > maxQueryLength)
    return `That is too long: the service takes ${maxQueryLength} characters.`
  return undefined
}

/** The text as the service's `q`. The field refuses a text with a problem; one from elsewhere is cut to fit. */
export function toQuery(text: string, allWords: boolean): string | undefined {
  const phrase = tidy(text.replace(/^\s*["“]([^"“”]*)["”]\s*$/, '$1'))
  const query = allWords ? keywordsIn(text).slice(0, maxKeywords).join(joint) : phrase
  return query.slice(0, maxQueryLength).toWellFormed().trim() || undefined
}
