import { daysRunning, type Ad } from '@contract/records/ad'
import type { Benchmark, Sign } from '@contract/tables/watch'

const topRanks = 10
/** Reach arrives in lumps, so it is not turned into a rate over fewer days than this. */
const rateDays = 3

/** Every running ad climbs past stopped ones, so a rank counts only when it leaps into the brand's best. */
const isSign: Record<Sign['figure'], (from: number, to: number) => boolean> = {
  dailyReach: (from, to) => from > 0 && to >= from * 1.5,
  reachRank: (from, to) => to <= topRanks && to * 2 <= from && from - to >= 3,
  duplicates: (from, to) => to > from,
}

/** Smaller slips are not worth writing the row again. */
const isWorse: typeof isSign = {
  dailyReach: (from, to) => from === 0 || to < from * 0.9,
  reachRank: (from, to) => to > from && from < 2 * topRanks,
  duplicates: (from, to) => to < from,
}

function dailyReachOf(ad: Ad, { total }: Benchmark): Pick<Benchmark, 'dailyReach' | 'total'> {
  const { reach, spend, dailySpend } = ad.metrics
  // The service derives spend from reach at a fixed rate, which this undoes.
  if (reach && spend && dailySpend !== undefined)
    return { dailyReach: Math.round((dailySpend * reach) / spend) }

  const days = daysRunning(ad)
  if (reach === undefined || days === undefined || (total && days - total.day < rateDays)) return { total }
  const dailyReach = total && Math.max(0, Math.round((reach - total.reach) / (days - total.day)))
  return { dailyReach, total: { reach, day: days } }
}

/** The signs of scaling that an ad shows against its benchmark, and the benchmark for next time. */
export function weigh(ad: Ad, before: Benchmark): { signs: Sign[]; benchmark: Benchmark } {
  const { dailyReach, total } = dailyReachOf(ad, before)
  const figures = { dailyReach, reachRank: ad.metrics.reachRank, duplicates: ad.metrics.duplicates }
  const benchmark: Benchmark = { ...before, total }
  const signs: Sign[] = []

  for (const figure of Object.keys(figures) as Sign['figure'][]) {
    const [from, to] = [before[figure], figures[figure]]
    if (to === undefined) continue
    const scaled = from !== undefined && isSign[figure](from, to)
    if (scaled) signs.push({ figure, from, to })
    if (from === undefined || scaled || isWorse[figure](from, to)) benchmark[figure] = to
  }
  return { signs, benchmark }
}
