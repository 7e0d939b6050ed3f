import type { Brand } from '@contract/records/brand'
import type { Folder } from '@contract/tables/folders'
import { db } from '@renderer/app/links/engine'
import { brandIdIn } from '@renderer/engine/folders/sync/items'
import { brandLabel } from './wording'

export interface BrandRow {
  item: string
  name: string
  brand?: Brand
  /** The id that its page is under, if it has one. */
  brandId?: string
  /** Why a placeholder is one. */
  note?: string
}

const placeholders: Partial<Record<string, string>> = {
  not_indexed: 'The service has not indexed this brand, so it has no figures or ads yet.',
  no_identifier: 'It was saved with no site or page that the service could look up.',
}

/** A brand folder's items with whatever the service has said of them, newest first. */
export async function readBrandRows({ key, kind }: Pick<Folder, 'key' | 'kind'>): Promise<BrandRow[]> {
  const items = (await db.members.where({ folder: key }).sortBy('addedAt')).reverse().map(({ item }) => item)
  const saved = Map.groupBy(await db.savedItems.where('item').anyOf(items).toArray(), ({ item }) => item)
  return items.map((item) => {
    const brand = saved.get(item)?.find((each) => each.brand)?.brand
    const unresolved = brand ? undefined : saved.get(item)?.find((each) => each.kind === kind)?.unresolved
    return {
      item,
      brand,
      name: brand?.name ?? brandLabel(item),
      brandId: brand?.id ?? (unresolved ? undefined : brandIdIn(item)),
      note: unresolved && (placeholders[unresolved] ?? 'The service has no record of this brand.'),
    }
  })
}
