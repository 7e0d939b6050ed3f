import { daysRunning, type Ad } from '@contract/records/ad'
import { figuresOf } from '@renderer/components/ad-labels'
import {
  age,
  calendarDay,
  euros,
  ifKnown,
  moment,
  plural,
  timecode,
  wholeNumber,
  words,
} from '@renderer/components/format'
import { countryName, funnelName, languageName } from '@renderer/components/value-names'
import { hasEnded } from '@renderer/engine/watch/compare'

type Facts = Record<string, string | undefined>

/** Any value of the service as lines of text, however it is nested. */
function asText(value: unknown): string {
  if (Array.isArray(value)) {
    const items = value.map(asText).filter(Boolean)
    return items.join(items.some((item) => item.length > 40 || item.includes('\n')) ? '\n\n' : ', ')
  }
  if (typeof value === 'object' && value !== null)
    return Object.entries(fieldFacts(value))
      .map(([label, text]) => `${label}: ${text}`)
      .join('\n')
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  return typeof value === 'string' || typeof value === 'number' ? String(value) : ''
}

/** Fields under the service's own names, as labels and text. Empty ones are left out. */
export function fieldFacts(fields: object): Record<string, string> {
  const facts = Object.entries(fields).map(([name, value]): [string, string] => [words(name), asText(value)])
  return Object.fromEntries(facts.filter(([, text]) => text))
}

export function messageFacts({ cta, landingUrl, linkDescription, hashtags, mentions }: Ad): Facts {
  return {
    'Call to action': cta?.text ?? ifKnown(cta?.type, words),
    'Link text': linkDescription,
    'Landing page': landingUrl,
    Hashtags: hashtags?.map((tag) => `#${tag}`).join(' '),
    Mentions: mentions?.map((name) => `@${name}`).join(' '),
  }
}

/** An ad's dates are calendar days, the same everywhere. A post has a moment. */
function runFacts(ad: Ad, now: number): Facts {
  if (ad.source !== 'meta') return { Posted: ifKnown(ad.startedAt, moment) }
  return {
    Status: ifKnown(ad.status, (status) => `${words(status)}, checked ${age(ad.seenAt, now)}`),
    Started: ifKnown(ad.startedAt, calendarDay),
    [hasEnded(ad) ? 'Ended' : 'Last seen running']: ifKnown(ad.endedAt, calendarDay),
    'Days running': ifKnown(daysRunning(ad), wholeNumber),
  }
}

function formatOf({ format, duration, cards = 0 }: Ad): string | undefined {
  const parts = [ifKnown(format, words), ifKnown(duration, timecode), cards > 1 && plural(cards, 'card')]
  return parts.filter(Boolean).join(', ')
}

function spendFacts({ spendByCountry = {} }: Ad): Facts {
  const largestFirst = Object.entries(spendByCountry).sort(([, a], [, b]) => b - a)
  return Object.fromEntries(largestFirst.map(([country, spend]) => [countryName(country), euros(spend)]))
}

/** The rest of the record, by heading. A heading with no facts is left out. */
export function factGroups(ad: Ad, now: number): { title: string; facts: Facts }[] {
  const { page, targeting } = ad
  const groups: Record<string, Facts> = {
    Performance: {
      ...runFacts(ad, now),
      ...Object.fromEntries(figuresOf(ad).map(({ label, text }) => [label, text])),
    },
    'Est. spend by country': spendFacts(ad),
    Audience: {
      Gender: ifKnown(targeting?.gender, words),
      Ages: targeting?.ages,
      Locations: targeting?.locations?.map(countryName).join(', '),
      Language: ifKnown(ad.language, languageName),
      Placements: ad.placements?.map(words).join(', '),
    },
    'Facebook page': {
      Name: page?.name,
      Likes: ifKnown(page?.likes, wholeNumber),
      Category: page?.categories?.join(', '),
      Created: ifKnown(page?.createdAt, calendarDay),
      'Page ID': page?.id,
    },
    About: {
      Format: formatOf(ad),
      Funnel: ifKnown(ad.funnel, funnelName),
      Categories: ad.categories?.join(', '),
      'First listed': ifKnown(ad.listedAt, calendarDay),
      ID: ad.source === 'url' || ad.source === 'local' ? undefined : ad.id,
    },
  }
  return Object.entries(groups)
    .filter(([, facts]) => Object.values(facts).some(Boolean))
    .map(([title, facts]) => ({ title, facts }))
}
