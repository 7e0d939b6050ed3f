import { z } from 'zod'
import { amount, flag, identifier, maybe, rowsOf, text, time } from './values'

export const folderRow = z.looseObject({ id: identifier, name: identifier, item_count: amount })
export type FolderRow = z.output<typeof folderRow>

/** A folder's item, the reply to a save, or the `_swipe` block of a resolved row, in any kind of folder. */
export const savedItem = z.looseObject({
  saved_ad_id: text,
  saved_advertiser_id: text,
  tracked_brand_id: text,
  added_at: time,
  platform: text,
  type: text,
  ad_id: text,
  advertiser_id: text,
  brand_id: text,
  page_id: text,
  url: text,
  already_in_folder: flag,
  resolved: flag,
  unresolved_reason: text,
})
export type SavedItem = z.output<typeof savedItem>

export const board = z.looseObject({
  id: identifier,
  name: text,
  sections: maybe(rowsOf(z.looseObject({ directory: folderRow.extend({ type: text }) }))),
})
