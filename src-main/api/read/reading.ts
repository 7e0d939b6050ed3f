import type { Platform } from '@contract/records/ad'
import type { MediaLinks } from '../service'

/** What is known about a reply while it is read, and where its signed links are set aside. */
export interface Reading {
  params: Record<string, unknown>
  platform?: Platform
  seenAt: number
  links: Map<string, MediaLinks>
}

type Offered = Partial<Record<Exclude<keyof MediaLinks, 'key'>, (string | undefined)[]>>

/** Twin rows add to one entry, since each may hold a link that the other lacks. */
export function setAside({ links }: Reading, key: string, offered: Offered): MediaLinks {
  const known = links.get(key)
  const join = (role: keyof Offered): string[] => [
    ...new Set(present([...(known?.[role] ?? []), ...(offered[role] ?? [])])),
  ]
  const joined = {
    key,
    picture: join('picture'),
    thumbnail: join('thumbnail'),
    hdVideo: join('hdVideo'),
    sdVideo: join('sdVideo'),
    transcript: join('transcript'),
  }
  links.set(key, joined)
  return joined
}

/** The media key under which a picture was set aside, if there is one. */
export function pictureKey(reading: Reading, key: string, link: string | undefined): string | undefined {
  return link && setAside(reading, key, { picture: [link] }).key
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
