import { AppError } from '@contract/failure'
import { nameTokens, type ExportedAd, type NameToken } from '@contract/operations/export'
import { daysRunning, type Ad, type Source } from '@contract/records/ad'
import { safeName } from '../library/safe-name'

/** Of the 255 bytes that a name may have, this leaves room for a role, a number and an extension. */
const nameBytes = 200
const idBytes = 40
const headlineBytes = 80
const deepest = 4
const tokenPattern = /\{([^{}]*)\}/g

export const platformNames: Record<Source, string> = {
  meta: 'Meta',
  tiktok: 'TikTok',
  instagram: 'Instagram',
  url: 'Link',
  local: 'Own file',
}

export const isoDay = (at: number | Date): string => new Date(at).toISOString().slice(0, 10)
export const advertiser = (ad: Ad): string | undefined => ad.page?.name ?? ad.brands[0]

/** An ad's place in its export, counted from 1. */
export interface Place {
  number: number
  total: number
}

/** A value is made safe by itself, so that a slash in a headline cannot start a folder. */
const text = (value: string | undefined, bytes: number): string =>
  value?.trim() ? safeName(value, bytes) : ''

/** A caption's first line that says something stands in for a headline. A long one is cut between words. */
function headlineOf({ headline, copy }: Ad): string {
  const line = headline ?? copy?.split('\n').find((each) => /[\p{L}\p{N}]/u.test(each)) ?? copy
  if (!line || Buffer.byteLength(line) <= headlineBytes) return text(line, headlineBytes)
  // Some scripts have no spaces, so only a short end is taken for part of a word.
  const head = Buffer.from(line).toString('utf8', 0, headlineBytes + 1)
  const end = head.search(/[,;]? \S{0,20}$/u)
  return text(end > 0 ? head.slice(0, end) : line, headlineBytes)
}

const values: Record<NameToken, (item: ExportedAd, place: Place) => string> = {
  brand: ({ ad }) => text(advertiser(ad), 60),
  date: ({ ad }) => (ad.startedAt === undefined ? '' : isoDay(ad.startedAt)),
  headline: ({ ad }) => headlineOf(ad),
  id: ({ ad }) => text(ad.id.replace(/^https?:\/\//, ''), ad.source === 'local' ? 8 : idBytes),
  platform: ({ ad }) => platformNames[ad.source],
  format: ({ ad }) => text(ad.format, 20),
  days: ({ ad }) => daysRunning(ad)?.toString().concat('d') ?? '',
  status: ({ ad }) => text(ad.status, 20),
  rating: ({ stars }) => (stars ? `${stars}-star` : ''),
  folder: ({ folders }) => text(folders[0], 100),
  number: (_, { number, total }) => String(number).padStart(Math.max(2, String(total).length), '0'),
}

function tokenOf(written: string): NameToken {
  const token = nameTokens.find((each) => each === written.trim().toLowerCase())
  if (token) return token
  throw new AppError('invalid_input', `There is no field called {${written}}. Pick one with its button.`)
}

function namePart(part: string, item: ExportedAd, place: Place): string {
  let id = ''
  const filled = part
    .replace(tokenPattern, (_, written: string) => {
      const token = tokenOf(written)
      const value = values[token](item, place)
      if (token === 'id') id = value
      return value || '\0'
    })
    // A field that the ad lacks takes its separator with it.
    .replace(/^(\0[\s_-]*)+|[\s_-]*\0/g, '')
  const name = safeName(filled, nameBytes)
  return name.includes(id) ? name : `${safeName(filled, nameBytes - idBytes - 1)} ${id}`
}

/** Gives an ad's path without an extension. Every part is valid on Windows, macOS and Linux. */
export type Namer = (item: ExportedAd, place: Place) => string

/** Refuses a template that cannot be used before any ad is named. A slash in it starts a folder. */
export function readTemplate(template: string): Namer {
  const parts = template.split(/[/\\]/).filter((part) => !/^[\s.]*$/.test(part))
  if (parts.length === 0) throw new AppError('invalid_input', 'Type a file name, or pick a field for it.')
  if (parts.length > deepest)
    throw new AppError('invalid_input', `A name can go ${deepest - 1} folders deep. Remove a slash.`)
  for (const part of parts)
    if (/[{}]/.test(part.replace(tokenPattern, (_, written: string) => tokenOf(written))))
      throw new AppError('invalid_input', 'A field needs a brace on each side, as in {brand}.')
  return (item, place) => parts.map((part) => namePart(part, item, place)).join('/')
}

/** `name.ext`, `name (2).ext`, `name (3).ext` and so on. */
export function numbered(stem: string, extension: string, number: number): string {
  return number === 1 ? stem + extension : `${stem} (${number})${extension}`
}
