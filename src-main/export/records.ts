import type { Cell, ExportedAd } from '@contract/operations/export'
import { daysRunning, isPlatform, type Metrics } from '@contract/records/ad'
import { advertiser, platformNames } from './names'

/** Where an ad's files went, relative to the export. */
export interface AdFiles {
  media?: string
  cover?: string
  transcript?: string
  attachments: string[]
}

/** An ad as the JSON file has it, and as the CSV's columns read it. */
export interface AdRecord extends ExportedAd {
  files: AdFiles
  demo: boolean
}

const day = (at: number | undefined): Cell => (at === undefined ? undefined : new Date(at))
const list = (values: string[] | undefined, separator = ', '): Cell => values?.join(separator)
const asJson = (value: object | undefined): Cell => value && JSON.stringify(value)

const metricHeadings: Record<keyof Metrics, string> = {
  spend: 'Est. EU spend (EUR)',
  dailySpend: 'Est. EU daily spend (EUR)',
  reach: 'EU reach',
  reachRank: 'Rank in brand',
  duplicates: 'Duplicates',
  plays: 'Plays',
  views: 'Views',
  likes: 'Likes',
  comments: 'Comments',
  shares: 'Shares',
  saves: 'Saves',
  engagement: 'Engagement (%)',
  popularity: 'Popularity',
}

const columns: Record<string, (record: AdRecord) => Cell> = {
  Advertiser: ({ ad }) => advertiser(ad),
  Headline: ({ ad }) => ad.headline,
  Copy: ({ ad }) => ad.copy,
  Platform: ({ ad }) => platformNames[ad.source],
  Id: ({ ad }) => ad.id,
  Format: ({ ad }) => ad.format,
  Status: ({ ad }) => ad.status,
  Started: ({ ad }) => day(ad.startedAt),
  'Ended or last seen': ({ ad }) => day(ad.endedAt),
  'Days running': ({ ad }) => daysRunning(ad),
  Rating: ({ stars }) => stars,
  Tags: ({ tags }) => list(tags),
  Folders: ({ folders }) => list(folders),
  Notes: ({ notes }) =>
    notes
      .map(({ text, moment }) => (moment === undefined ? text : `[${Math.floor(moment)} s] ${text}`))
      .join('\n'),
  File: ({ files }) => files.media,
  'Cover file': ({ files }) => files.cover,
  'Transcript file': ({ files }) => files.transcript,
  Attachments: ({ files }) => list(files.attachments, '\n'),
  ...Object.fromEntries(
    (Object.keys(metricHeadings) as (keyof Metrics)[]).map((metric) => [
      metricHeadings[metric],
      ({ ad }: AdRecord) => ad.metrics[metric],
    ]),
  ),
  'Est. spend by country (EUR)': ({ ad }) => asJson(ad.spendByCountry),
  Transcript: ({ transcript }) => transcript?.segments.map(({ text }) => text.trim()).join(' '),
  'Call to action': ({ ad }) => ad.cta?.text,
  'Call to action type': ({ ad }) => ad.cta?.type,
  'Landing page': ({ ad }) => ad.landingUrl,
  'Link description': ({ ad }) => ad.linkDescription,
  'Video seconds': ({ ad }) => ad.duration,
  'Carousel cards': ({ ad }) => ad.cards,
  Language: ({ ad }) => ad.language,
  Funnel: ({ ad }) => ad.funnel,
  Placements: ({ ad }) => list(ad.placements),
  Categories: ({ ad }) => list(ad.categories),
  Hashtags: ({ ad }) => list(ad.hashtags),
  Mentions: ({ ad }) => list(ad.mentions),
  Brands: ({ ad }) => list(ad.brands),
  'Page id': ({ ad }) => ad.page?.id,
  'Page likes': ({ ad }) => ad.page?.likes,
  'Page categories': ({ ad }) => list(ad.page?.categories),
  'Page created': ({ ad }) => day(ad.page?.createdAt),
  'Target gender': ({ ad }) => ad.targeting?.gender,
  'Target ages': ({ ad }) => ad.targeting?.ages,
  'Target locations': ({ ad }) => list(ad.targeting?.locations),
  'Source link': ({ ad }) => ad.sourceUrl,
  'Service link': ({ ad }) => ad.webUrl,
  Listed: ({ ad }) => day(ad.listedAt),
  'Figures as of': ({ ad }) => (isPlatform(ad.source) ? day(ad.seenAt) : undefined),
  Kept: ({ keptAt }) => day(keptAt),
  'Other fields': ({ ad }) => asJson(ad.extra),
  Key: ({ ad }) => ad.key,
  'Demo data': ({ demo }) => (demo ? 'yes' : undefined),
}

export const csvHeader: Cell[] = Object.keys(columns)
const readers = Object.values(columns)

export function csvRow(record: AdRecord): Cell[] {
  return readers.map((read) => read(record))
}

/** One line. Times, which records keep in fields that end in `At`, are written in ISO 8601. */
export function jsonRecord({ ad, attachments, demo, ...added }: AdRecord): string {
  const { offers, extra, ...fields } = ad
  const record = { ...fields, daysRunning: daysRunning(ad), ...added, demo: demo || undefined, extra }
  return JSON.stringify(record, function (this: unknown, name, value: unknown) {
    const isTime = this !== extra && name.endsWith('At') && typeof value === 'number'
    return isTime ? new Date(value).toISOString() : value
  })
}
