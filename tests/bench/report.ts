// What the benchmarks share: each figure is printed as a ratio to a baseline from the same run, beside its goal.
import { cpus, loadavg } from 'node:os'

export interface Figure {
  name: string
  value: number
  unit: string
  /** Measured in the same run, or a fixed budget such as one frame. */
  baseline: { name: string; value: number }
  /** The largest ratio that meets the goal. Without one, the figure is only for information. */
  goal?: number
}

/** `share` runs from 0 to 1, so 0.5 is the median. */
export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN
}

const amount = (value: number, unit: string) => `${value.toFixed(value < 100 ? 1 : 0)} ${unit}`

/** Prints a Markdown table. A goal that is missed is reported, and does not fail the run. */
export function report(title: string, figures: Figure[]): void {
  const rows = figures.map(({ name, value, unit, baseline, goal }) => {
    const ratio = value / baseline.value
    const verdict = goal === undefined ? '' : `${goal} ${ratio <= goal ? 'met' : 'MISSED'}`
    return [
      name,
      amount(value, unit),
      `${baseline.name}, ${amount(baseline.value, unit)}`,
      ratio.toFixed(2),
      verdict,
    ]
  })
  const head = ['Figure', 'Measured', 'Baseline', 'Ratio', 'Goal']
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]!.length)))
  const lines = [head, widths.map((width) => '-'.repeat(width)), ...rows].map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`,
  )
  console.log(
    `\n${title} (${cpus().length} cores, load ${loadavg()[0]!.toFixed(1)})\n\n${lines.join('\n')}\n`,
  )
}
