import { Index } from 'flexsearch'
import { daysRunning } from '@contract/records/ad'
import type { LabelFilter, Query } from '@contract/search/query'
import { parseSearch, searchedText, spokenText } from '@contract/search/text'
import { corpusAd, type CorpusAd } from '../corpus'

function factsOf({ ad, keptAt, rating, tags }: CorpusAd): Record<string, unknown> {
  const { source: platform, format, status, language, startedAt, headline, metrics } = ad
  const brand = ad.page?.name
  return {
    ...metrics,
    platform,
    format,
    status,
    language,
    startedAt,
    headline,
    brand,
    keptAt,
    rating,
    tags,
    daysRunning: daysRunning(ad),
  }
}

/**
 * FlexSearch's time for each query on the first `size` ads: every match, filtered and in order. It has advantages:
 * it answers in the same process, its orders are ranked beforehand, and a phrase is only its words.
 */
export function timeFlexSearch(size: number, queries: Query[]): number[] {
  const index = new Index({ tokenize: 'forward' })
  const facts = Array.from({ length: size }, (_, n) => {
    const entry = corpusAd(n)
    const texts = [
      ...Object.values(searchedText(entry.ad)),
      entry.tags,
      entry.note ?? '',
      spokenText(entry.transcript ?? []),
    ]
    index.add(n, texts.flat().join(' '))
    return factsOf(entry)
  })

  const ranks = new Map<string, Int32Array>()
  for (const by of new Set(queries.map(({ sort }) => sort!.by))) {
    const value = (n: number) => facts[n]![by] as number
    const rank = new Int32Array(size).fill(size)
    const known = [...facts.keys()].filter((n) => value(n) !== undefined)
    known
      .sort((a, b) => +(value(a) > value(b)) - +(value(a) < value(b)))
      .forEach((n, place) => (rank[n] = place))
    ranks.set(by, rank)
  }

  return queries.map(({ text = '', filters = {}, sort }) => {
    const terms = parseSearch(text)
    const find = (excluded: boolean) => {
      const words = terms.flatMap((term) => (term.excluded === excluded ? term.words : []))
      return index.search(words.join(' '), { limit: size }) as number[]
    }
    const tests = Object.entries(filters).map(([name, filter]): ((n: number) => boolean) => {
      const { any: [wanted] = [], from = 0 } = filter as LabelFilter & { from?: number }
      if (name === 'tag') return (n) => (facts[n]!.tags as string[]).includes(wanted!)
      return wanted ? (n) => facts[n]![name] === wanted : (n) => (facts[n]![name] as number) >= from
    })
    const rank = ranks.get(sort!.by)!
    const direction = sort!.descending ? -1 : 1

    const began = performance.now()
    const unwanted = new Set(find(true))
    find(false)
      .filter((n) => !unwanted.has(n) && tests.every((test) => test(n)))
      .sort((a, b) => direction * (rank[a]! - rank[b]!))
    return performance.now() - began
  })
}
