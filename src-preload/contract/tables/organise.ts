import type { AdKey } from '../records/ad'

export interface Tagging {
  /** `<ad> <tag>` */
  key: string
  ad: AdKey
  tag: string
}

export interface Rating {
  key: AdKey
  /** 1 to 5. */
  stars: number
}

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
