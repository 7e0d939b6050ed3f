import { stringify } from 'csv-stringify/sync'
import type { Cell } from '@contract/operations/export'
import { isoDay } from './names'

/** Without it Excel reads the file in the system's legacy encoding. */
export const byteOrderMark = '\uFEFF'

/** Excel spills what is longer into the rows below. */
const longestCell = 32_000

/** Text that a spreadsheet would turn into a number, a date or a time: a 19-digit id, `007`, `1/2`, `9:16`. */
const looksNumeric = /^(?=.*\d)[\d .,:/%$€£()eE+-]{1,200}$/

function asText(value: string): string | { value: string; escape_formulas: boolean } {
  // The one form that spreadsheets show exactly as it is. It holds no quote, so it can only be a constant.
  if (looksNumeric.test(value)) return { value: `="${value}"`, escape_formulas: false }
  return value.length > longestCell ? `${value.slice(0, longestCell).toWellFormed()}…` : value
}

/** Rows as CSV in which text stays text, numbers are numbers and what is unknown is empty. */
export function csvLines(rows: Cell[][]): string {
  return stringify(rows, {
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /[\n\r;\t]/,
    cast: { string: asText, date: isoDay },
  })
}
