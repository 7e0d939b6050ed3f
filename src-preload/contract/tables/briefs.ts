import type { AdKey } from '../records/ad'

/** A brief is read by a person, and its page loads every reference at once. */
export const briefLimits = { references: 200, title: 120, text: 20_000 }

export interface Brief {
  /** A random id. */
  key: string
  title: string
  /** Plain text, shown above the references. */
  notes: string
  createdAt: number
}

/** A stretch of a video, in seconds. */
export interface Clip {
  start: number
  /** Absent when it runs to the end. */
  end?: number
}

/** To a tenth of a second: "1:05.2". */
export function clipTime(seconds: number): string {
  const tenths = Math.round(seconds * 10)
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`
}

export function clipLabel({ start, end }: Clip): string {
  return `${clipTime(start)} to ${end === undefined ? 'the end' : clipTime(end)}`
}

/** An ad in a brief. */
export interface Reference {
  /** `<ad> <brief>` */
  key: string
  ad: AdKey
  /** The brief's key. */
  brief: string
  /** Lower comes first. Only the order matters. */
  position: number
  /** Plain text. */
  comment: string
  clip?: Clip
}

export interface BriefTables {
  briefs: Brief
  references: Reference
}
