// All times in records are milliseconds since 1970, UTC. A missing value is unknown, never zero.

export const platforms = ['meta', 'tiktok', 'instagram'] as const
export type Platform = (typeof platforms)[number]

/** `url` is a link outside the catalogue and `local` is the user's own file. */
export type Source = Platform | 'url' | 'local'

/** `<source>:<id>`. The id is the platform's bare id, a canonical link, or the hash of the user's own file. */
export type AdKey = string

export function adKey(source: Source, id: string): AdKey {
  return `${source}:${id}`
}

export function splitAdKey(key: AdKey): { source: Source; id: string } {
  const colon = key.indexOf(':')
  return { source: key.slice(0, colon) as Source, id: key.slice(colon + 1) }
}

export function isPlatform(source: string): source is Platform {
  return (platforms as readonly string[]).includes(source)
}

export interface Metrics {
  /** Euros. The service estimates it, and only for the EU and UK. */
  spend?: number
  dailySpend?: number
  reach?: number
  /** Among the brand's ads; 1 is best. */
  reachRank?: number
  duplicates?: number
  plays?: number
  views?: number
  likes?: number
  comments?: number
  shares?: number
  saves?: number
  /** A percentage. */
  engagement?: number
  popularity?: number
}

/** The files that the service can have for an ad. A video's picture is its cover. */
export const mediaRoles = ['picture', 'video', 'transcript'] as const
export type MediaRole = (typeof mediaRoles)[number]

/** An ad or post on any platform. It holds no signed link: media are asked for by key. */
export interface Ad {
  key: AdKey
  source: Source
  id: string
  /** Brand ids. One ad can run under several of a shop's country domains. */
  brands: string[]
  /** When the service last described it. */
  seenAt: number
  /** The media that the service has offered a link to. A video ad without `video` is not available yet. */
  offers: MediaRole[]
  metrics: Metrics
  format?: 'video' | 'image' | 'carousel'
  /** Lower case: `active`, `inactive`, `deleted`, or whatever else the service says. */
  status?: string
  headline?: string
  /** An ad's primary text or a post's caption. */
  copy?: string
  cta?: { text?: string; type?: string }
  landingUrl?: string
  linkDescription?: string
  /** The first day of an ad, or the moment of a post. */
  startedAt?: number
  /** On an active ad, the day it was last seen running. */
  endedAt?: number
  activeSeconds?: number
  /** When the service first listed it. */
  listedAt?: number
  /** Seconds of video. */
  duration?: number
  /** Cards in a carousel, of which the service gives one picture. */
  cards?: number
  language?: string
  funnel?: string
  /** Lower case: `facebook`, `instagram` and so on. */
  placements?: string[]
  categories?: string[]
  hashtags?: string[]
  mentions?: string[]
  page?: { id?: string; name?: string; likes?: number; categories?: string[]; createdAt?: number }
  targeting?: { gender?: string; ages?: string; locations?: string[] }
  spendByCountry?: Record<string, number>
  /** The ad in the service's web app. */
  webUrl?: string
  /** The ad on its own platform. */
  sourceUrl?: string
  /** Fields of the row that have no name above, under the service's names. */
  extra?: Record<string, unknown>
}

export interface Transcript {
  /** In seconds. Empty when nothing is said. */
  segments: { start: number; end: number; text: string }[]
  hook?: string
  language?: string
}

/** Its keys are not documented, so whatever comes is shown. */
export type Analysis = Record<string, unknown>

const day = 24 * 60 * 60 * 1000

/** Counted to the last day the service saw the ad running, never to today. Posts do not run. */
export function daysRunning({ source, activeSeconds, startedAt, endedAt }: Ad): number | undefined {
  if (source !== 'meta') return undefined
  // An active ad's end date can be months old, so its stated running time counts too.
  if (startedAt !== undefined && endedAt !== undefined)
    return Math.max(Math.round((endedAt - startedAt) / day), Math.floor(((activeSeconds ?? 0) * 1000) / day))
  return activeSeconds === undefined ? undefined : Math.round((activeSeconds * 1000) / day)
}
