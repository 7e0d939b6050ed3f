import { type Ad, daysRunning } from '@contract/records/ad'
import type { AdFacts, FactEdit, IndexEdit } from '@contract/search/protocol'
import { landingPage, metricNames, nearestRatio } from '@contract/search/query'
import { searchedText, spokenText } from '@contract/search/text'
import { foldedWords } from '@contract/search/words'
import { standings, type Store } from './store'

/** From the first letter or digit on, so that an opening emoji does not decide the order. */
function sortName(name = ''): string | null {
  const words = foldedWords(name.slice(0, 100))
  return words.filter((word) => /^[\p{L}\p{N}]/u.test(word)).join(' ') || words.join(' ') || null
}

function setRecord(store: Store, ad: Ad): void {
  const { labels, measures, standing } = store
  const slot = store.keys.intern(ad.key)
  standing.set(slot, standing.get(slot) | standings.recorded)
  labels.platform.set(slot, [ad.source])
  labels.brand.set(slot, ad.brands)
  labels.format.set(slot, [ad.format])
  labels.status.set(slot, [ad.status])
  labels.language.set(slot, [ad.language])
  labels.cta.set(slot, [ad.cta?.type ?? ad.cta?.text])
  labels.landing.set(slot, [ad.landingUrl && landingPage(ad.landingUrl)])
  measures.seenAt.set(slot, ad.seenAt)
  measures.startedAt.set(slot, ad.startedAt ?? NaN)
  measures.daysRunning.set(slot, daysRunning(ad) ?? NaN)
  measures.duration.set(slot, ad.duration ?? NaN)
  for (const metric of metricNames) measures[metric].set(slot, ad.metrics[metric] ?? NaN)
  store.texts.record.set(slot, Object.values(searchedText(ad)).flat())
  store.names.replace.run(slot, sortName(ad.page?.name ?? ad.brands[0]), sortName(ad.headline))
  store.names.version++
}

type Setter<Fact extends keyof AdFacts> = (store: Store, slot: number, value: AdFacts[Fact] | null) => void

const setters: { [Fact in keyof AdFacts]: Setter<Fact> } = {
  place: ({ standing }, slot, place) =>
    standing.set(slot, (standing.get(slot) & standings.recorded) | (place ? standings[place] : 0)),
  keptAt: ({ measures }, slot, at) => measures.keptAt.set(slot, at ?? NaN),
  rating: ({ measures }, slot, rating) => measures.rating.set(slot, rating ?? NaN),
  ratio: ({ labels }, slot, ratio) => labels.ratio.set(slot, ratio ? [nearestRatio(ratio)] : []),
  tags: ({ labels }, slot, tags) => labels.tag.set(slot, tags ?? []),
  folders: ({ labels }, slot, folders) => labels.folder.set(slot, folders ?? []),
  stack: ({ labels }, slot, stack) => labels.stack.set(slot, [stack]),
  transcript: ({ texts }, slot, segments) => texts.transcript.set(slot, [spokenText(segments ?? [])]),
  screenText: ({ texts }, slot, text) => texts.screenText.set(slot, [text ?? '']),
}

/** An edit as a number of small steps, between which queries can be answered. */
export interface Steps {
  count: number
  take: (step: number) => void
}

function over<Item>(items: Item[], take: (item: Item, step: number) => void): Steps {
  return { count: items.length, take: (step) => take(items[step] as Item, step) }
}

function factSteps(store: Store, { set, keys, values }: FactEdit): Steps {
  if (values.length !== 1 && values.length !== keys.length)
    throw new Error(
      `Setting ${set} needs one value, or one for each of ${keys.length} ads, not ${values.length}.`,
    )
  const setter = setters[set] as Setter<keyof AdFacts>
  return over(keys, (key, step) =>
    setter(store, store.keys.intern(key), values[step % values.length] ?? null),
  )
}

function linkSteps(store: Store, { link, value, keys, linked }: Extract<IndexEdit, { link: string }>): Steps {
  const column = link === 'tags' ? store.labels.tag : store.labels.folder
  const becomes = new Map<number, number>()
  return over(keys, (key) => {
    const slot = store.keys.intern(key)
    const before = column.codes.get(slot)
    const after =
      becomes.get(before) ??
      column.codeOf([...column.namesOf(before).filter((name) => name !== value), linked ? value : null])
    becomes.set(before, after)
    column.codes.set(slot, after)
  })
}

/** The record's other columns are left, since nothing reads them before a new record overwrites them. */
function forget(store: Store, key: string): void {
  const slot = store.keys.lookup().get(key)
  if (slot === undefined) return
  for (const setter of Object.values(setters)) setter(store, slot, null)
  store.notes.clear(slot)
  dropRecord(store, slot)
}

function dropRecord(store: Store, slot: number): void {
  store.texts.record.set(slot, [])
  store.standing.set(slot, 0)
}

function setSeen(store: Store, ad: Ad): void {
  if (store.standing.get(store.keys.intern(ad.key)) <= standings.recorded) setRecord(store, ad)
}

function seenBefore({ standing, measures, keys }: Store, moment: number): number[] {
  const standingOf = standing.values(keys.size)
  const slots: number[] = []
  for (let slot = 0; slot < standingOf.length; slot++)
    if (standingOf[slot] === standings.recorded && measures.seenAt.get(slot) < moment) slots.push(slot)
  return slots
}

export function stepsOf(store: Store, edit: IndexEdit): Steps {
  if ('records' in edit) return over(edit.records, (ad) => setRecord(store, ad))
  if ('seen' in edit) return over(edit.seen, (ad) => setSeen(store, ad))
  if ('forgetSeenBefore' in edit)
    return over(seenBefore(store, edit.forgetSeenBefore), (slot) => dropRecord(store, slot))
  if ('notes' in edit)
    return over(edit.notes, ({ key, ad, text }) => store.notes.put(key, store.keys.intern(ad), text))
  if ('dropNotes' in edit) return over(edit.dropNotes, store.notes.drop)
  if ('forget' in edit) return over(edit.forget, (key) => forget(store, key))
  return 'link' in edit ? linkSteps(store, edit) : factSteps(store, edit)
}
