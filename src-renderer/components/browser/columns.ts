import { daysRunning, type Metrics } from '@contract/records/ad'
import type { Sort } from '@contract/search/query'
import type { Card } from '@renderer/engine/library/read'
import { advertiserOf, metricLabels } from '../ad-labels'
import { calendarDay, timecode, wholeNumber } from '../format'

export interface Column<Value = number> {
  by: Sort['by']
  label: string
  read: (card: Card) => Value | undefined
}

export interface FigureColumn extends Column {
  format: (value: number) => string
  width: number
}

export const headlineColumn: Column<string> = { by: 'headline', label: 'Ad', read: ({ ad }) => ad.headline }
export const brandColumn: Column<string> = { by: 'brand', label: 'Brand', read: ({ ad }) => advertiserOf(ad) }

const metric = (by: keyof Metrics, width: number): FigureColumn => ({
  ...metricLabels[by],
  by,
  width,
  read: ({ ad }) => ad.metrics[by],
})

const ownDays = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium' })

export const figureColumns: FigureColumn[] = [
  { by: 'daysRunning', label: 'Days', width: 64, read: ({ ad }) => daysRunning(ad), format: wholeNumber },
  metric('spend', 118),
  metric('reach', 88),
  metric('plays', 70),
  metric('likes', 70),
  { by: 'duration', label: 'Length', width: 76, read: ({ ad }) => ad.duration, format: timecode },
  { by: 'rating', label: 'Rating', width: 76, read: ({ stars }) => stars, format: (stars) => `★ ${stars}` },
  { by: 'startedAt', label: 'Started', width: 104, read: ({ ad }) => ad.startedAt, format: calendarDay },
  {
    by: 'keptAt',
    label: 'Kept',
    width: 104,
    read: ({ kept }) => kept?.keptAt,
    format: (at) => ownDays.format(at),
  },
]

/** Names start from A and figures from the highest. A second click on a column turns it round. */
export function nextSort(by: Sort['by'], current: Sort | undefined): Sort {
  return { by, descending: current?.by === by ? !current.descending : by !== 'brand' && by !== 'headline' }
}

/** As the index sorts: ads without the value come last in both directions. */
export function sortCards(cards: Card[], { by, descending }: Sort): Card[] {
  const column = [headlineColumn, brandColumn, ...figureColumns].find((each) => each.by === by)
  return cards.toSorted((first, second) => {
    const [a, b] = [column?.read(first), column?.read(second)]
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined)
    const order = typeof a === 'string' ? a.localeCompare(String(b)) : a - Number(b)
    return descending ? -order : order
  })
}
