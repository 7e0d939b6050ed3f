// The index answers over a MessagePort with birpc. Every port serves every call and gets every event.
import type { Ad, AdKey, Transcript } from '../records/ad'
import type { Note } from '../tables/organise'
import type { Label, Measure, Query, Span } from './query'

/** What the index knows of an ad besides its record. Each is set alone, before or after the record arrives. */
export interface AdFacts {
  /** An ad with no place was only seen in searches. */
  place: 'library' | 'trash'
  keptAt: number
  /** Width divided by height. */
  ratio: number
  rating: number
  /** Names, which are searched as text too. */
  tags: string[]
  /** Ids. */
  folders: string[]
  /** Shared by the variants of one creative. */
  stack: string
  transcript: Transcript['segments']
  /** What is written on the picture or in the video. */
  screenText: string
}

/** `values[n]` is for `keys[n]`, or a single value is for all of them. `null` clears the fact. */
export type FactEdit = {
  [Fact in keyof AdFacts]: { set: Fact; keys: AdKey[]; values: (AdFacts[Fact] | null)[] }
}[keyof AdFacts]

export type IndexEdit =
  /** Adds or replaces records. An ad is listed once it has one. */
  | { records: Ad[] }
  /** Records from the search cache. They never replace the record of an ad that has a place. */
  | { seen: Ad[] }
  /** Drops the ads with no place that were last seen before a moment. */
  | { forgetSeenBefore: number }
  | FactEdit
  /** Adds or replaces notes, or drops them by their own keys. */
  | { notes: Pick<Note, 'key' | 'ad' | 'text'>[] }
  | { dropNotes: string[] }
  /** Adds or removes one tag or folder and leaves each ad's others. */
  | { link: 'tags' | 'folders'; value: string; keys: AdKey[]; linked: boolean }
  /** Drops the record and every fact. */
  | { forget: AdKey[] }

export interface Batch {
  /** Applied in order. Keep to about 1,000 records: nothing else is answered while a message is decoded. */
  edits: IndexEdit[]
  /**
   * Moves the stored position, in one transaction with the edits. It is opaque: a journal cursor as JSON, say.
   * Leave it out for what the journal does not hold, such as ads that were only seen.
   */
  position?: { from: string | undefined; to: string }
}

/** For the engine. Calls take effect in the order made. */
export interface IndexFeed {
  /** Undefined when the index is new, was reset, or its file was lost or damaged: feed it from the start. */
  position: () => Promise<string | undefined>
  /** False, with nothing applied, if the index is not at `position.from` or was lost meanwhile: ask where it is. */
  apply: (batch: Batch) => Promise<boolean>
  reset: () => Promise<void>
}

export interface Results {
  /** Every match in order, as a number that `createKeyTable` turns into its key. */
  slots: Int32Array
  /** A slot means the same ad for as long as this stays the same. */
  epoch: string
  /** Every slot is below this. */
  slotCount: number
  /** The keys of the first `firstScreen` slots. */
  firstKeys: AdKey[]
  /** For a stacked query, how many matching ads each of `slots` stands for. */
  stackSizes?: Int32Array
}

export const firstScreen = 120

export interface FacetRequest {
  labels?: Label[]
  /** The spans to count, for each measure. */
  spans?: Partial<Record<Measure, Span[]>>
  /** The most values for one label, 200 by default. Those that the query names are always added. */
  limit?: number
}

/** Each facet is counted under the query's text, scope and other filters. */
export interface FacetCounts {
  total: number
  /** Commonest first. `missing` is one of the values. */
  labels: Partial<Record<Label, { value: string; count: number }[]>>
  /** In the order asked. */
  spans: Partial<Record<Measure, number[]>>
}

/** Folders and tags count what is in the library, and are absent when they have nothing there. */
export interface SidebarCounts {
  library: number
  trash: number
  folders: Map<string, number>
  tags: Map<string, number>
  /** In the order asked. */
  smartFolders: number[]
}

/** For the page. */
export interface IndexQueries {
  search: (query: Query) => Results
  /** The keys of the slots from `from` up to `below`; none once the epoch has passed. */
  keys: (epoch: string, from: number, below: number) => AdKey[]
  facets: (query: Query, request: FacetRequest) => FacetCounts
  sidebar: (smartFolders: Query[]) => SidebarCounts
}

/** A client must supply both, if only as empty functions. */
export interface IndexEvents {
  /** Answers may now differ. Sent after every batch that edits, so throttle what it starts. */
  changed: () => void
  /** The index was reset or found damaged, and needs feeding from the start. `changed` follows. */
  emptied: () => void
}
