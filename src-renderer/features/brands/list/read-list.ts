import { parse } from 'csv-parse/browser/esm/sync'
import { AppError } from '@contract/failure'
import { wordsIn } from '@renderer/components/filters/sites'
import { toLookup, type LookupQuery } from '../lookup'

export const maxListLines = 10_000
export const maxListBytes = 20_000_000

const separators = ['\t', ';', ',', '|']

/** Column headings, best column first: a site names a brand more surely than a handle or a name does. */
const headings = [
  /^((brand|shop|store|company|competitor) )?(domain( name)?|web ?(site|page|address)?( url| link)?|site|url|link|home ?page|brand id)s?$/,
  /^(instagram|ig)( handle| url| link)?s?$|^handles?$/,
  /^tiktok( handle| url| link)?s?$/,
  /^(brand|company|competitor|advertiser|store|shop|rival)( name)?s?$|^companies$/,
  /^names?$/,
]
const handleTypes: Partial<Record<number, LookupQuery['type']>> = {
  1: 'instagram_handle',
  2: 'tiktok_handle',
}
const firstNameRank = 3

function refuse(message: string): never {
  throw new AppError('invalid_input', message)
}

export function checkListSize(size: number): void {
  if (size > maxListBytes)
    refuse('That is over 20 MB, far more than a list of brands. Save only the brand column.')
}

function rowsOf(text: string, delimiter: string, to?: number): string[][] {
  const options = {
    delimiter,
    to,
    relax_column_count: true,
    relax_quotes: true,
    record_delimiter: ['\r\n', '\n', '\r'],
  }
  const rows = (quote: string | false): string[][] =>
    parse(text, { ...options, quote, skip_empty_lines: true })
  let read: string[][]
  try {
    read = rows('"')
  } catch {
    // A quote that never closes is part of a name.
    read = rows(false)
  }
  return read.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean))
}

const rankOf = (cell: string): number =>
  headings.findIndex((heading) =>
    heading.test(
      cell
        .toLowerCase()
        .replace(/\(.*\)|[\s_:*-]+/g, ' ')
        .trim(),
    ),
  )

/** The separator that splits the header, or else most lines. A list of names may hold a comma without being a table. */
function separatorOf(text: string): string | undefined {
  const shares = separators.map((separator) => {
    const rows = rowsOf(text, separator, 50)
    const split = rows.filter((row) => row.length > 1)
    const splitsHeader = split.some((row) => row.some((cell) => rankOf(cell) >= 0))
    return Number(splitsHeader) + split.length / Math.max(1, rows.length)
  })
  const best = Math.max(...shares)
  return best > 0.5 ? separators[shares.indexOf(best)] : undefined
}

/** Spreadsheets fill empty cells with these, and end a table with its total. */
const isBlank = (cell: string): boolean =>
  !/[\p{L}\d]/u.test(cell) || /^(#?n\/a|null|none|tb[acd]|unknown|(grand )?totals?)$/i.test(cell)

const isSure = ({ type }: LookupQuery): boolean => type !== 'name'

/** One brand, or several where a cell is nothing but sites and handles. */
function queriesIn(cell: string): LookupQuery[] {
  const text = cell.replace(/^([-*•–]|\d+[.)])\s+|^'/, '').replace(/[,;]+$/, '')
  const sure = wordsIn(text).map(toLookup).filter(isSure)
  return sure.length > 0 ? sure : [toLookup(text.replace(/^["“](.*[\p{L}\d].*)["”]$/u, '$1'))]
}

/** The header is the fullest row of headings near the top. Only titles can be above it, never a site or handle. */
function findHeader(rows: string[][]): number {
  const top = rows.slice(0, 10)
  const firstBrand = top.findIndex((row) => row.some((cell) => isSure(toLookup(cell))))
  const fullness = (firstBrand < 0 ? top : top.slice(0, firstBrand)).map((row, index) => {
    const cells = row.filter(Boolean).length
    // Far down a list of names, a lone "Shop" is a brand.
    return row.some((cell) => rankOf(cell) >= 0) && (cells > 1 || index < 3) ? cells : 0
  })
  return fullness.some(Boolean) ? fullness.indexOf(Math.max(...fullness)) : -1
}

function underHeader(header: string[], rows: string[][]): LookupQuery[] {
  const columns = header
    .map((cell, index) => ({ index, rank: rankOf(cell) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
  return rows.flatMap((row) => {
    const cells = columns.flatMap(({ index, rank }) => {
      const cell = row[index] ?? ''
      // A header that is repeated further down is no brand.
      if (isBlank(cell) || cell === header[index]) return []
      const type = handleTypes[rank]
      const isHandle = type && /^@?[\w.]+$/.test(cell)
      return {
        rank,
        queries: isHandle ? [{ q: `@${cell.replace('@', '').toLowerCase()}`, type }] : queriesIn(cell),
      }
    })
    // A site's column can hold a remark or an Ad Library link, which says less than the row's name.
    const best = cells.find(({ rank, queries }) => rank >= firstNameRank || queries.some(isSure)) ?? cells[0]
    return best?.queries ?? []
  })
}

/** With no header, a row is its sites, or else its handles, or else its first words. A lone row is a list. */
function withoutHeader(rows: string[][]): LookupQuery[] {
  // A spreadsheet makes its rows equally long. Names typed several to a line are not.
  const isRagged = new Set(rows.map(({ length }) => length).filter((length) => length > 1)).size > 1
  return rows.flatMap((row) => {
    const queries = row
      .filter((cell) => !isBlank(cell) && (row.length === 1 || /\p{L}/u.test(cell)))
      .flatMap(queriesIn)
    if (rows.length === 1 || row.length === 1 || (isRagged && !queries.some(isSure))) return queries
    const sites = queries.filter(({ type }) => type === 'domain')
    const handles = queries.filter(isSure)
    return sites.length > 0 ? sites : (handles.length > 0 ? handles : queries).slice(0, 1)
  })
}

/** The brands that a pasted or saved list names, each once, in the list's order. */
export function readBrandList(saved: string): LookupQuery[] {
  checkListSize(saved.length)
  if (saved.includes('\0')) refuse('That is not a text file. Save the list as CSV or plain text.')
  const text = saved.replace(/^\uFEFF?("?sep=."?[\r\n]+)?/i, '')

  // Rows to spare for titles and a header; reading stops there.
  const rows = rowsOf(text.replace(/^[\s,;|]*[\r\n]/gm, ''), separatorOf(text) ?? '\0', maxListLines + 100)
  const headerAt = findHeader(rows)
  const header = rows[headerAt]
  const queries = header ? underHeader(header, rows.slice(headerAt + 1)) : withoutHeader(rows)

  if (queries.length > maxListLines || rows.length >= maxListLines + 100)
    refuse('The list has more than 10,000 lines. Split it and add one part at a time.')
  const garbled = queries.find(({ q }) => q.includes('\uFFFD'))
  if (garbled)
    refuse(`“${garbled.q}” has letters that cannot be read. Save the file as “CSV UTF-8” and open it again.`)
  if (queries.length === 0) refuse('No brand names, sites or @handles were found in the list.')
  return [...new Map(queries.map((query) => [`${query.type} ${query.q.toLowerCase()}`, query])).values()]
}
