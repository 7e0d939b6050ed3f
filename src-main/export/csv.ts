import { stringify } from 'csv-stringify/sync'
import type { Cell } from '@contract/operations/export'
import { isoDay } from './names'

/** Without it Excel reads the file in the system's legacy encoding. */
export const byteOrderMark = '\uFEFF'

/** Excel spills what is longer into the rows below. */
const longestCell = 32_000

/** Text that a spreadsheet would turn into a number, a date or a time: a 19-digit id, `007`, `1/2`, `9:16`. */
const looksNumeric = /^(?=.*\d)[\d .,:/%$€£()eE+-]{1,200}$/

/** The same for text with a word in it: `May 2026`, `3-Oct`, `7 pm`, `True`. */
const month =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?'
const figures = String.raw`[\d .,:/-]{0,12}`
const looksLikeValue = new RegExp(
  String.raw`^(true|false|(?=.{0,24}\d)${figures}(${month}|[ap]m)${figures})$`,
  'i',
)

function asText(value: string): string | { value: string; escape_formulas: boolean } {
  // The one form that spreadsheets show exactly as it is. It holds no quote, so it can only be a constant.
  if (looksNumeric.test(value) || looksLikeValue.test(value))
    return { value: `="${value}"`, escape_formulas: false }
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
