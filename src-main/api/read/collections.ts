import type { Board, FolderKind, SavedBrand, ServerFolder, ServerItem } from '@contract/records/collections'
import { bareAdId } from '@contract/records/links'
import type { Wire } from '@contract/wire'
import type { FolderRow, SavedItem } from '@contract/wire/collections'
import { readPlatform } from './ads'
import { readBrand } from './brands'
import { present, type Reading } from './reading'

export function readFolder({ id, name, item_count }: FolderRow): ServerFolder {
  return { id, name, itemCount: item_count }
}

export function readItem(item: SavedItem | undefined): ServerItem | undefined {
  const itemId = item?.saved_ad_id ?? item?.saved_advertiser_id ?? item?.tracked_brand_id
  if (!item || !itemId) return undefined
  return {
    itemId,
    addedAt: item.added_at,
    platform: readPlatform(item.platform ?? item.type),
    adId: item.ad_id && bareAdId(item.ad_id),
    brandId: item.brand_id ?? item.advertiser_id,
    pageId: item.page_id,
    url: item.url,
  }
}

export function readSavedBrand(
  row: NonNullable<Wire<'savedBrandPage'>['data'][number]>,
  reading: Reading,
): SavedBrand | undefined {
  const item = readItem(row._swipe)
  if (!item) return undefined
  // A placeholder's `id` is whatever was looked up, and no brand.
  if (row._swipe?.resolved === false || !row.id)
    return { ...item, unresolved: row._swipe?.unresolved_reason ?? 'not_indexed' }
  return { ...item, brandId: item.brandId ?? row.id, brand: readBrand({ ...row, id: row.id }, reading) }
}

const sectionKinds = new Map<string | undefined, FolderKind>([
  ['saved_ads', 'ads'],
  ['saved_advertisers', 'brands'],
  ['tracked_brands', 'spectre'],
])

export function readBoard({ id, name = id, sections }: Wire<'board'>): Board {
  return {
    id,
    name,
    sections: present(sections).map(({ directory }) => ({
      ...readFolder(directory),
      kind: sectionKinds.get(directory.type),
    })),
  }
}
