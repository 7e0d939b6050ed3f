import type { Observation } from '@contract/tables/library'
import { day } from '@renderer/engine/watch/settings'

export const chartedFigures = ['reach', 'spend', 'dailySpend'] as const
export type ChartedFigure = (typeof chartedFigures)[number]

const steps = 40

/**
 * A figure at evenly spaced moments, since the chart's axis is evenly spaced and observations are not. Between two
 * observations it runs straight. Nothing when fewer than two hold the figure.
 */
export function curveOf(history: Observation[], figure: ChartedFigure): { at: number; value: number }[] {
  const points = history.flatMap(({ at, [figure]: value }) => (value === undefined ? [] : { at, value }))
  const [first, last] = [points[0], points.at(-1)]
  if (!first || !last || first === last) return []
  const count = Math.min(steps, Math.max(1, Math.round((last.at - first.at) / day)))
  return Array.from({ length: count + 1 }, (_, step) => {
    const at = first.at + ((last.at - first.at) * step) / count
    const before = points.findLast((point) => point.at <= at) ?? first
    const after = points.find((point) => point.at > at)
    const rise = after ? ((after.value - before.value) * (at - before.at)) / (after.at - before.at) : 0
    return { at, value: before.value + rise }
  })
}

/** The observations at which the status was another than before. */
export function statusChanges(history: Observation[]): { at: number; status: string }[] {
  const known = history.flatMap(({ at, status }) => (status ? { at, status } : []))
  return known.filter(({ status }, place) => place > 0 && status !== known[place - 1]?.status)
}
