import type { Account, AiCredits, Freshness, Usage } from '../records/account'
import type { Ad, Analysis, Transcript } from '../records/ad'
import type { Advertiser, Aggregates, Brand, FacetItem, Lookup, Product } from '../records/brand'
import type { Board, SavedBrand, ServerFolder, ServerItem } from '../records/collections'

export interface Paging {
  page: number
  /** As the service states it. It ignores the result cap and can overstate a tracked folder's feed. */
  total: number
  /** Rows on the wire, before twins were merged and unreadable ones dropped. */
  rows: number
  /** Whether asking for the next page is worth a request. */
  more: boolean
}

/** What each kind of reply becomes once main has read it and taken out its signed links. */
export interface Replies {
  account: Account
  usage: Usage
  aiCredits: AiCredits
  freshness: Freshness
  /** `byResource` is filled instead of `items` for `fields` and `sortable-fields`. */
  facet: { items: FacetItem[]; byResource: Record<string, string[]> }
  lookup: Lookup
  lookups: Lookup[]

  brand: Brand
  brandPage: { brands: Brand[]; paging: Paging }
  brandSample: { brands: Brand[]; seed?: string }
  products: { bestsellers: Product[]; latest: Product[] }
  advertisers: Advertiser[]
  aggregates: Aggregates

  ad: Ad
  adPage: { ads: Ad[]; paging: Paging }
  adSample: { ads: Ad[]; seed?: string }
  analysis: Analysis
  transcript: Transcript
  /** Bytes, which only the download queue asks for. */
  media: never

  folder: ServerFolder
  folderPage: { folders: ServerFolder[]; paging: Paging }
  folderContent: ServerFolder & { items: ServerItem[] }
  folderDeleted: { id: string }
  itemSaved: ServerItem & { alreadyInFolder: boolean }
  itemRemoved: { alreadyRemoved: boolean }
  /** `saved` joins each folder item to its ad. Items that the service could not resolve are simply absent. */
  savedAdPage: { ads: Ad[]; saved: { itemId: string; key: string }[]; paging: Paging }
  savedBrandPage: { saved: SavedBrand[]; paging: Paging }
  board: Board
}
