import { z } from 'zod'
import type { Replies } from '../service/replies'
import { account, aiCredits, freshness, usage } from './account'
import { adRow, transcript } from './ads'
import { advertiserRow, aggregates, brandRow, facet, lookup, productRow, savedBrandRow } from './brands'
import { board, folderRow, savedItem } from './collections'
import { amount, flag, maybe, pagination, rowsOf, text } from './values'

const adPage = z.looseObject({ data: rowsOf(adRow), pagination })
const sample = { seed: text, count: amount }

/** Each kind of reply as the service sends it. Only what a reply is useless without is required. */
export const wireReplies = {
  account,
  usage,
  aiCredits,
  freshness,
  facet,
  lookup,
  lookups: z.looseObject({ results: rowsOf(lookup) }),

  brand: brandRow,
  brandPage: z.looseObject({ data: rowsOf(brandRow), pagination }),
  brandSample: z.looseObject({ data: rowsOf(brandRow), ...sample }),
  products: z.looseObject({
    brand_id: text,
    bestsellers: maybe(rowsOf(productRow)),
    latest: maybe(rowsOf(productRow)),
  }),
  advertisers: z.looseObject({ data: rowsOf(advertiserRow) }),
  aggregates,

  ad: adRow,
  adPage,
  adSample: z.looseObject({ data: rowsOf(adRow), ...sample }),
  analysis: z.looseObject({ analysis: z.unknown().optional() }),
  transcript: z.looseObject({ transcript, generated: flag }),
  media: z.string().meta({ format: 'binary' }),

  folder: folderRow,
  folderPage: z.looseObject({ data: rowsOf(folderRow), pagination }),
  // Without its `items` a folder would read as emptied, so they are required.
  folderContent: folderRow.extend({ items: rowsOf(savedItem) }),
  folderDeleted: z.looseObject({ id: text, deleted: flag }),
  itemSaved: savedItem,
  itemRemoved: z.looseObject({ removed: flag, already_removed: flag }),
  savedAdPage: adPage,
  savedBrandPage: z.looseObject({ data: rowsOf(savedBrandRow), unresolved_count: amount, pagination }),
  board,
} satisfies Record<keyof Replies, z.ZodType>

export type Wire<Kind extends keyof Replies> = z.output<(typeof wireReplies)[Kind]>

export const wireError = z.looseObject({
  error: z.looseObject({ code: text, message: text, details: maybe(z.record(z.string(), z.unknown())) }),
})
