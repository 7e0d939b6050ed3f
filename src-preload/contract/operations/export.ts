import { z } from 'zod'
import type { Ad, AdKey, Transcript } from '../records/ad'
import { briefLimits } from '../tables/briefs'
import type { FileRole } from '../tables/library'
import type { Note } from '../tables/organise'
import { operation } from './operation'

/** What a name template can hold, each written in braces. */
export const nameTokens = [
  'brand',
  'date',
  'headline',
  'id',
  'platform',
  'format',
  'days',
  'status',
  'rating',
  'folder',
  'number',
] as const
export type NameToken = (typeof nameTokens)[number]

export const exportLimits = { name: 120, template: 200, batch: 500, tableRows: 200_000, draggedAds: 500 }

/** An ad with all that the user has added to it. Main finds its files by its key. */
export interface ExportedAd {
  ad: Ad
  keptAt?: number
  stars?: number
  tags: string[]
  /** Names. `{folder}` stands for the first. */
  folders: string[]
  notes: Pick<Note, 'text' | 'writtenAt' | 'moment'>[]
  transcript?: Transcript
  attachments: FileRole[]
}

const exportedAd = z.looseObject({
  ad: z.looseObject({ key: z.string() }),
}) as unknown as z.ZodType<ExportedAd>
const exportedAds = z.array(exportedAd).max(exportLimits.batch)

export const exportParts = ['media', 'covers', 'attachments', 'transcripts', 'csv', 'json'] as const
export type ExportPart = (typeof exportParts)[number]

const container = z.enum(['folder', 'zip'])
export type Container = z.infer<typeof container>

const total = z.int().min(0)

const choices = z.object({
  /** Of the folder or the ZIP. */
  name: z.string().max(exportLimits.name),
  to: container,
  template: z.string().max(exportLimits.template),
  include: z.array(z.enum(exportParts)),
})
export type ExportChoices = z.infer<typeof choices>

const handover = z.object({
  title: z.string().max(briefLimits.title),
  notes: z.string(),
  references: z
    .array(
      z.object({
        item: exportedAd,
        comment: z.string(),
        clip: z.object({ start: z.number().min(0), end: z.number().optional() }).optional(),
      }),
    )
    .max(briefLimits.references),
})
export type Handover = z.infer<typeof handover>

/** A date is written as its day in UTC. */
const cell = z.union([z.string(), z.number(), z.date()]).optional()
export type Cell = z.infer<typeof cell>

/** The ads that an export could not give whole. */
export interface Shortfall {
  /** Their video or picture has not been downloaded. */
  missing: AdKey[]
  /** The library lists a file of theirs that has gone from its folder or was cut short. */
  lost: AdKey[]
}

export interface ExportResult extends Shortfall {
  /** Of the folder or file, to show. */
  path: string
  written: number
  bytes: number
  /** Files that an earlier export had put there. */
  already: number
}

/** Whatever writes asks where in a native dialog, and fails as `cancelled` if the user closes that. */
export const exportOperations = {
  /** The paths that a template gives some ads, or the reason why it cannot be used. */
  'export.preview': operation(
    z.object({ template: choices.shape.template, items: exportedAds, total }),
  ).gives<string[]>(),
  /** One export runs at a time: `begin`, then `add` for each batch in turn, then `finish` or `cancel`. */
  'export.begin': operation(choices.extend({ total })).gives(),
  'export.add': operation(z.object({ items: exportedAds })).gives(),
  'export.finish': operation(z.undefined()).gives<ExportResult>(),
  'export.cancel': operation(z.undefined()).gives(),
  /** A brief's media and its page. */
  'export.brief': operation(handover.extend({ to: container })).gives<ExportResult>(),
  /** Rows as a CSV file for a spreadsheet. The first row is the header. */
  'export.table': operation(
    z.object({ name: z.string(), rows: z.array(z.array(cell)).max(exportLimits.tableRows) }),
  ).gives<ExportResult>(),
  /** Shows the last export in the file manager. */
  'export.reveal': operation(z.undefined()).gives(),
  /** Starts the system's drag of each ad's video or picture, and gives how many ads have none on disk. */
  'export.drag': operation(z.object({ keys: z.array(z.string()) })).gives<number>(),
}

export interface ExportEvents {
  /** In ads. The first comes once the user has chosen where. */
  'export.progress': { done: number; total: number }
}
