import type { Cell } from '@contract/operations/export'
import { daysRunning, type AdKey, type Transcript } from '@contract/records/ad'
import { advertiserOf, sourceLabels } from '@renderer/components/ad-labels'
import type { Database } from '@renderer/engine/database'
import { readCards, type Card } from '@renderer/engine/library/read'

/** How a video opens. A text is empty where there is none, and missing where it is not known. */
export interface Hook extends Card {
  spoken?: string
  screenText?: string
}

export function openingLine({ hook, segments }: Transcript): string {
  return [hook, ...segments.map(({ text }) => text)].find((text) => text?.trim())?.trim() ?? ''
}

export async function readHooks(db: Database, keys: readonly AdKey[]): Promise<Hook[]> {
  const cards = await readCards(db, keys)
  const known = cards.map(({ ad }) => ad.key)
  const [transcripts, texts] = await Promise.all([
    db.transcripts.bulkGet(known),
    db.screenTexts.bulkGet(known),
  ])
  return cards.map((card, at) => ({
    ...card,
    spoken: transcripts[at] && openingLine(transcripts[at]),
    screenText: texts[at]?.text,
  }))
}

const columns: Record<string, (hook: Hook) => Cell> = {
  'Spoken line': ({ spoken }) => spoken,
  'Screen text': ({ screenText }) => screenText,
  Brand: ({ ad }) => advertiserOf(ad),
  'Days running': ({ ad }) => daysRunning(ad),
  Started: ({ ad }) => (ad.startedAt === undefined ? undefined : new Date(ad.startedAt)),
  Status: ({ ad }) => ad.status,
  Headline: ({ ad }) => ad.headline,
  Platform: ({ ad }) => sourceLabels[ad.source],
  Ad: ({ ad }) => ad.key,
  Link: ({ ad }) => ad.sourceUrl ?? ad.webUrl,
}

const page = 1000

/** The hook table for a spreadsheet, header first. */
export async function hookRows(db: Database, keys: readonly AdKey[]): Promise<Cell[][]> {
  const rows: Cell[][] = [Object.keys(columns)]
  for (let start = 0; start < keys.length; start += page)
    for (const hook of await readHooks(db, keys.slice(start, start + page)))
      rows.push(Object.values(columns).map((cell) => cell(hook)))
  return rows
}
