import type { AdKey } from '../records/ad'

export interface Tagging {
  /** `<ad> <tag>` */
  key: string
  ad: AdKey
  /** Every row of a tag spells it the same way, and no two tags differ only in letter case. */
  tag: string
}

export function taggingKey(ad: AdKey, tag: string): string {
  return `${ad} ${tag}`
}

export interface Rating {
  key: AdKey
  /** 1 to 5. */
  stars: number
}

export const maxNoteLength = 10_000

export interface Note {
  /** A random id. */
  key: string
  ad: AdKey
  text: string
  writtenAt: number
  /** The second of the video that it is pinned to. */
  moment?: number
}

export interface OrganiseTables {
  tags: Tagging
  ratings: Rating
  notes: Note
}
