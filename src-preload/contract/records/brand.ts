export interface Brand {
  /** The cleaned domain. */
  id: string
  name: string
  seenAt: number
  title?: string
  description?: string
  niche?: string
  country?: string
  currency?: string
  /** Lower case: `shopify`, `woocommerce` and so on. */
  shopPlatform?: string
  theme?: string
  markets?: string[]
  technologies?: string[]
  apps?: string[]
  payments?: string[]
  monthlyVisits?: number
  growth30d?: number
  productCount?: number
  averagePriceUsd?: number
  estimatedSales?: number
  minRevenue?: number
  maxRevenue?: number
  activeAds?: number
  totalAds?: number
  /** Euros, estimated for the EU and UK only. */
  spend?: number
  spend7d?: number
  spend30d?: number
  followers?: number
  instagramFollowers?: number
  tiktokFollowers?: number
  listedAt?: number
  /** The media key of the shop's screenshot. */
  picture?: string
  /** Fields of the row that have no name above, under the service's names. */
  extra?: Record<string, unknown>
}

export interface Lookup {
  query: string
  typeUsed?: string
  /** `signal` says why it matched: `domain_exact`, `instagram_handle_match`, `name_match` or another. */
  matches: { brand: Brand; signal?: string }[]
}

export interface Product {
  id: string
  title?: string
  /** With no `currency`, the price is in the shop's. */
  price?: number
  currency?: string
  url?: string
  vendor?: string
  type?: string
  rank?: number
  description?: string
  tags?: string[]
  variants?: number
  publishedAt?: number
}

/** A Facebook page that runs a brand's ads. */
export interface Advertiser {
  name: string
  pageId?: string
  likes?: number
  totalAds?: number
  activeAds?: number
  spend?: number
  createdAt?: number
}

export interface Summary {
  sum?: number
  average?: number
  max?: number
}

export interface Aggregates {
  count?: number
  from?: number
  to?: number
  /** Value to count. `cta` counts some ads more than once. */
  mixes: Partial<
    Record<'media' | 'funnel' | 'language' | 'cta' | 'gender' | 'age' | 'country', Record<string, number>>
  >
  spend?: Summary
  reach?: Summary
  /** By the service's metric name. */
  engagement: Record<string, Summary>
}

export interface FacetItem {
  /** The value to send in a filter. */
  name: string
  label?: string
  /** The media key of its icon. */
  icon?: string
}
