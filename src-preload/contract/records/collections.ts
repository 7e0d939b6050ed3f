import type { Platform } from './ad'
import type { Brand } from './brand'

/** Saved ads, saved advertisers and tracked brands, by the service's names. */
export const folderKinds = ['ads', 'brands', 'spectre'] as const
export type FolderKind = (typeof folderKinds)[number]

export interface ServerFolder {
  id: string
  name: string
  itemCount?: number
}

/** A folder's link to something saved. Which identifiers it has depends on the folder's kind and how it was saved. */
export interface ServerItem {
  /** The `saved_ad_id`, `saved_advertiser_id` or `tracked_brand_id`. */
  itemId: string
  addedAt?: number
  platform?: Platform
  /** Always bare, though the service also uses `<brand_id>_<ad_id>`. */
  adId?: string
  /** A brand id or, on older saved advertisers, a numeric page id. */
  brandId?: string
  pageId?: string
  url?: string
}

/** A resolved item of a brand folder: a brand, or the reason why there is none. */
export interface SavedBrand extends ServerItem {
  brand?: Brand
  /** `not_indexed` or `no_identifier`. */
  unresolved?: string
}

export interface Board {
  id: string
  name: string
  /** A section with no `kind` holds landing pages, which only the web app shows. */
  sections: (ServerFolder & { kind?: FolderKind })[]
}
