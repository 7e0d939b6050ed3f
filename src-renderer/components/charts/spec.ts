export interface ChartSpec {
  /** `rows` are bars that lie down, for categories with long names. */
  kind: 'rows' | 'columns' | 'line'
  labels: string[]
  /** A missing value leaves a gap. */
  series: { label: string; values: (number | undefined)[] }[]
  format?: (value: number) => string
  stacked?: boolean
}
