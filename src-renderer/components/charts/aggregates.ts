import type { Aggregates, Summary } from '@contract/records/brand'
import { compactNumber, euros, percent, wholeNumber, words } from '../format'
import { countryName, funnelName, languageName } from '../value-names'
import type { ChartSpec } from './spec'

export interface Tile {
  label: string
  figure: string
  detail?: string
}

export interface Mix {
  title: string
  note?: string
  chart: ChartSpec
}

const metricNames: Partial<Record<string, string>> = {
  play_count: 'Plays',
  view_count: 'Views',
  digg_count: 'Likes',
  like_count: 'Likes',
  comment_count: 'Comments',
  share_count: 'Shares',
  collect_count: 'Saves',
}

function tile(label: string, { sum, average, max }: Summary = {}, format = compactNumber): Tile[] {
  const [first, ...rest] = Object.entries({ total: sum, average, highest: max }).flatMap(([name, value]) =>
    value === undefined ? [] : [{ name, text: format(value) }],
  )
  if (!first) return []
  const detail = rest.map(({ name, text }) => `${text} ${name}`).join(' · ')
  return [{ label: first.name === 'total' ? label : `${label}, ${first.name}`, figure: first.text, detail }]
}

/** The headline figures. One that the service did not give has no tile. */
export function tilesOf({ count, spend, reach, engagement }: Aggregates, counted: string): Tile[] {
  return [
    ...(count === undefined ? [] : [{ label: counted, figure: wholeNumber(count) }]),
    ...tile('Est. EU spend', spend, euros),
    ...tile('EU reach', reach),
    ...Object.entries(engagement).flatMap(([metric, summary]) =>
      // Rates do not add up.
      metric.endsWith('_rate')
        ? tile(words(metric), { ...summary, sum: undefined }, percent)
        : tile(metricNames[metric] ?? words(metric), summary),
    ),
  ]
}

const mixes: Record<
  keyof Aggregates['mixes'],
  { title: string; name: (value: string) => string; note?: string }
> = {
  media: { title: 'Format', name: words },
  funnel: { title: 'Funnel', name: funnelName },
  cta: { title: 'Call to action', name: words, note: 'Ads may repeat' },
  language: { title: 'Language', name: languageName },
  country: { title: 'Country', name: countryName },
  gender: { title: 'Gender', name: words },
  age: { title: 'Age', name: String },
}

const mostRows = 6

/** A chart for each mix that has counts: the largest values, and the rest as one. */
export function mixesOf(aggregates: Aggregates, counted: string): Mix[] {
  return Object.entries(mixes).flatMap(([mix, { title, name, note }]) => {
    const counts = Object.entries(aggregates.mixes[mix as keyof typeof mixes] ?? {})
      .map(([value, count]) => ({ label: name(value), count }))
      .sort((a, b) => b.count - a.count)
    if (!counts.some(({ count }) => count > 0)) return []

    const rest = counts.length > mostRows ? counts.splice(mostRows - 1) : []
    if (mix === 'age') counts.sort((a, b) => a.label.localeCompare(b.label))
    if (rest.length > 0)
      counts.push({ label: `${rest.length} others`, count: rest.reduce((sum, { count }) => sum + count, 0) })
    const series = [{ label: counted, values: counts.map(({ count }) => count) }]
    return [{ title, note, chart: { kind: 'rows', labels: counts.map(({ label }) => label), series } }]
  })
}
