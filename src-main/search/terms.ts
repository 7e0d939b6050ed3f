import { AppError } from '@contract/failure'
import { maxSearchLength, parseSearch, type Term, termIsAt } from '@contract/search/text'
import { foldedWords } from '@contract/search/words'
import { textParts } from './database'
import type { Store } from './store'

export interface Found {
  excluded: boolean
  /** For each slot, 1 if any of its texts has the term. */
  holders: Uint8Array
}

/** Typing repeats every term but the last, and the counts repeat them all. */
const rememberedTerms = 32

export function createTermFinder(store: Store): (text: string) => Found[] {
  const recent = new Map<string, Uint8Array>()
  const tagWords = new Map<string, string[]>()
  let recentVersion = 0

  /** Tags stay out of the text tables, so that tagging thousands of ads writes no text. */
  function markTags(term: Term, holders: Uint8Array): void {
    const { tag } = store.labels
    const matching = new Uint8Array(tag.codeCount)
    for (const [name, codes] of tag.names()) {
      const words = tagWords.get(name) ?? foldedWords(name)
      tagWords.set(name, words)
      if (words.some((_, at) => termIsAt(term, words, at))) for (const code of codes) matching[code] = 1
    }
    const codes = tag.codes.values(holders.length)
    for (let slot = 0; slot < holders.length; slot++) holders[slot] = matching[codes[slot] ?? 0] ?? 0
  }

  function lookUp(term: Term): Uint8Array {
    const holders = new Uint8Array(store.keys.size)
    markTags(term, holders)
    for (const part of textParts) store.texts[part].mark(term, holders)
    return holders
  }

  function find(term: Term): Found {
    const name = JSON.stringify([term.words, term.prefix])
    const holders = recent.get(name) ?? lookUp(term)
    recent.delete(name)
    recent.set(name, holders)
    const [oldest = name] = recent.keys()
    if (recent.size > rememberedTerms) recent.delete(oldest)
    return { excluded: term.excluded, holders }
  }

  return (text) => {
    if (text.length > maxSearchLength)
      throw new AppError('too_large', `A search can be up to ${maxSearchLength} characters. Try fewer words.`)
    const columns = [store.labels.tag.codes, ...textParts.map((part) => store.texts[part].checksums)]
    const version = columns.reduce((sum, column) => sum + column.version, store.keys.size)
    if (version !== recentVersion) recent.clear()
    recentVersion = version
    return parseSearch(text).map(find)
  }
}
