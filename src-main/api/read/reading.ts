import type { Platform } from '@contract/records/ad'
import type { MediaLinks } from '../service'

/** What is known about a reply while it is read, and where its signed links are set aside. */
export interface Reading {
  params: Record<string, unknown>
  platform?: Platform
  seenAt: number
  /** By media key, what each of its rows offered. */
  offered: Map<string, Offered[]>
}

/** The link fields of one row for each role, best first. A field has the same place in every row. */
export type Offered = Partial<Record<Exclude<keyof MediaLinks, 'key'>, (string | undefined)[]>>

export function setAside({ offered }: Reading, key: string, links: Offered): void {
  if (!offered.get(key)?.push(links)) offered.set(key, [links])
}

/** Twin rows make one entry, in which the best field of any row comes before the next best of all. */
export function linksSetAside({ offered }: Reading): MediaLinks[] {
  return [...offered].map(([key, rows]) => {
    const ranked = (role: keyof Offered): string[] => {
      const links = rows.flatMap((row) => (row[role] ?? []).map((link, rank) => ({ link, rank })))
      return [...new Set(present(links.sort((a, b) => a.rank - b.rank).map(({ link }) => link)))]
    }
    return {
      key,
      picture: ranked('picture'),
      thumbnail: ranked('thumbnail'),
      hdVideo: ranked('hdVideo'),
      sdVideo: ranked('sdVideo'),
      transcript: ranked('transcript'),
    }
  })
}

/** The media key under which a picture was set aside, if there is one. */
export function pictureKey(reading: Reading, key: string, link: string | undefined): string | undefined {
  if (link) setAside(reading, key, { picture: [link] })
  return link && key
}

export function present<Row>(rows: (Row | undefined)[] = []): Row[] {
  return rows.filter((row) => row !== undefined)
}

/** The fields of a row that its schema does not name. */
export function unnamedFields(row: object | undefined, schema: { shape: object }): Record<string, unknown> {
  return Object.fromEntries(Object.entries(row ?? {}).filter(([name]) => !Object.hasOwn(schema.shape, name)))
}

/** Leaves out every field that holds nothing, at any depth, and is itself undefined when none is left. */
export function unlessEmpty<Fields extends object>(fields: Fields): Fields | undefined {
  const filled = Object.entries(fields)
    .map(([name, value]: [string, unknown]) => [name, isFields(value) ? unlessEmpty(value) : value])
    .filter(([, value]) => value !== undefined && value !== null)
  return filled.length ? (Object.fromEntries(filled) as Fields) : undefined
}

export function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
