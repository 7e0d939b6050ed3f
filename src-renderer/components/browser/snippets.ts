import type { Ad, AdKey, Transcript } from '@contract/records/ad'
import { firstMatchingSegment, searchedText, spokenText, type Term } from '@contract/search/text'
import { db } from '@renderer/app/links/engine'
import { readCards, rowsOfAd, type Card } from '@renderer/engine/library/read'
import { advertiserOf, titleOf } from '../ad-labels'
import { timecode } from '../format'
import { excerpt, unmatched } from './excerpt'

/** Why an ad was found, where its card does not show that. */
export interface Snippet {
  /** Where the text is from. The ad's own copy needs no label. */
  label?: string
  text: string
}

export interface FoundCards {
  cards: Map<AdKey, Card>
  snippets: Map<AdKey, Snippet>
}

type Segments = Transcript['segments'] | undefined

/** About as much of a title as a card has room for. */
const titleShown = 48

/** The second of an ad's video at which a term is first said. */
export async function spokenAt(key: AdKey, terms: Term[]): Promise<number | undefined> {
  return firstMatchingSegment((await db.transcripts.get(key))?.segments ?? [], terms)?.start
}

/** An ad's texts in the order of interest. The last tables are read only if nothing before had a match. */
async function* textsOf(ad: Ad, segments: Segments, terms: Term[]): AsyncGenerator<Snippet> {
  const said = segments && firstMatchingSegment(segments, terms)
  if (said) yield { label: `Said at ${timecode(said.start)}`, text: spokenText(segments) }
  const { headline, copy, hashtags, brand } = searchedText(ad)
  for (const text of [...headline, ...copy, hashtags.map((tag) => `#${tag}`).join(' ')]) yield { text }
  for (const text of brand) yield { label: 'Brand', text }
  const [notes, onScreen, tags] = await Promise.all([
    db.notes.where({ ad: ad.key }).toArray(),
    db.screenTexts.get(ad.key),
    rowsOfAd(db.tags, ad.key),
  ])
  for (const { text } of notes) yield { label: 'Note', text }
  yield { label: 'On screen', text: onScreen?.text ?? '' }
  for (const { tag } of tags) yield { label: 'Tag', text: tag }
}

async function snippetOf(ad: Ad, segments: Segments, terms: Term[]): Promise<[AdKey, Snippet][]> {
  const unseen = unmatched([advertiserOf(ad), titleOf(ad).slice(0, titleShown)], terms)
  if (unseen.length === 0) return []
  for await (const { label, text: whole } of textsOf(ad, segments, unseen)) {
    const text = excerpt(whole, unseen)
    if (text) return [[ad.key, { label, text }]]
  }
  return []
}

/** The cards of some ads, each with the snippet that it needs. */
export async function readFound(keys: readonly AdKey[], terms: Term[]): Promise<FoundCards> {
  const searched = terms.length > 0 ? [...keys] : []
  const [cards, transcripts] = await Promise.all([readCards(db, keys), db.transcripts.bulkGet(searched)])
  const spoken = new Map(transcripts.map((transcript) => [transcript?.key, transcript?.segments]))
  const snippets = await Promise.all(cards.map(({ ad }) => snippetOf(ad, spoken.get(ad.key), terms)))
  return { cards: new Map(cards.map((card) => [card.ad.key, card])), snippets: new Map(snippets.flat()) }
}
