import { createHash } from 'node:crypto'
import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { ExportChoices, ExportedAd, ExportResult, Shortfall } from '@contract/operations/export'
import { isPlatform } from '@contract/records/ad'
import { extensionOf, findFiles, noteShortfall, putFiles, type Exporting } from './ad-files'
import { byteOrderMark, csvLines } from './csv'
import type { Destination } from './destination'
import { readTemplate } from './names'
import { csvHeader, csvRow, jsonRecord, type AdRecord } from './records'

export interface AdExport {
  add: (items: ExportedAd[]) => Promise<void>
  finish: () => Promise<ExportResult>
}

interface ListFormat {
  start: string
  lines: (records: AdRecord[]) => string
  /** Between two batches. */
  separator: string
  end: string
}

const listFormats: Record<'csv' | 'json', ListFormat> = {
  csv: {
    start: byteOrderMark + csvLines([csvHeader]),
    lines: (records) => csvLines(records.map(csvRow)),
    separator: '',
    end: '',
  },
  json: {
    start: '[\n',
    lines: (records) => records.map(jsonRecord).join(',\n'),
    separator: ',\n',
    end: '\n]\n',
  },
}

/** `ads.csv` or `ads.json`. It grows on disk, batch by batch, and is put once it is whole. */
function startList(
  destination: Destination,
  kind: keyof typeof listFormats,
): { add: (records: AdRecord[]) => Promise<void>; put: () => Promise<void> } {
  const { start, lines, separator, end } = listFormats[kind]
  const file = join(destination.scratch, kind)
  const hash = createHash('sha256')
  let size = 0

  async function append(text: string, between: string): Promise<void> {
    const bytes = Buffer.from((size === 0 ? start : between) + text)
    hash.update(bytes)
    size += bytes.length
    await appendFile(file, bytes)
  }

  return {
    add: (records) => append(lines(records), separator),
    put: async () => {
      await append(end, '')
      await destination.put('ads', `.${kind}`, { file, size, hash: hash.digest('hex') })
    },
  }
}

/** Takes `total` ads in batches, and holds on to nothing of them but their names. */
export function startAdExport(
  exporting: Exporting,
  { template, include }: ExportChoices,
  total: number,
): AdExport {
  const { destination, demo, onProgress } = exporting
  const nameOf = readTemplate(template)
  const lists = (['csv', 'json'] as const)
    .filter((kind) => include.includes(kind))
    .map((kind) => startList(destination, kind))
  const shortfall: Shortfall = { missing: [], lost: [] }
  const takesFiles = (['media', 'covers', 'attachments'] as const).some((part) => include.includes(part))
  let number = 0

  return {
    async add(items) {
      const records: AdRecord[] = []
      for (const item of items) {
        const found = takesFiles ? findFiles(exporting, item) : { item, attachments: [], lost: [] }
        const files = await putFiles(exporting, found, nameOf(item, { number: ++number, total }), include)
        noteShortfall(shortfall, found, include)
        records.push({ ...item, files, demo: demo && isPlatform(item.ad.source) })
        onProgress(number)
      }
      if (records.length > 0) for (const list of lists) await list.add(records)
    },
    async finish() {
      for (const list of lists) await list.put()
      return { ...(await destination.finish()), ...shortfall }
    },
  }
}

/** The names that the first ads of an export would get. An ad that is not on disk has no extension yet. */
export function previewNames(
  library: Exporting['library'],
  template: string,
  items: ExportedAd[],
  total: number,
): string[] {
  const nameOf = readTemplate(template)
  return items.map((item, at) => {
    const { media } = findFiles({ library }, item)
    return nameOf(item, { number: at + 1, total }) + (media ? extensionOf(media) : '')
  })
}
