import type { FolderItem, Saved } from '../accounts/accounts'
import { keyOfId } from '../catalogue/addresses'
import type { BrandListing } from '../catalogue/catalogue'
import type { Listing } from '../catalogue/performance'
import { adFilter } from '../lists/filters'
import { capPerBrand, inOrder } from '../lists/ordering'
import { pageOf } from '../lists/paging'
import { adRow } from '../rows/ad-rows'
import { brandRow } from '../rows/brand-rows'
import type { Projection, Row } from '../rows/fields'
import type { Handlers, Visit } from '../service/world'
import { findBrand } from './brands'
import { itemStamp, openFolder } from './folders'

function resolveBrand(visit: Visit, { brandId, pageId, url }: Saved): BrandListing | undefined {
  return findBrand(visit, brandId) ?? findBrand(visit, pageId) ?? findBrand(visit, url)
}

function savedBrandRow(item: FolderItem, asked: Projection, visit: Visit): Row {
  const { kind, brandId, pageId, scrapmanId, url } = item.saved
  const brand = resolveBrand(visit, item.saved)
  const swipe = { ...itemStamp(item, visit), ...(kind === 'brands' && { advertiser_id: brandId }) }
  if (brand) return { ...brandRow(brand, asked, visit), _swipe: { ...swipe, resolved: true } }
  const id = [brandId, pageId, url].find(Boolean)
  const held = kind === 'spectre' && { brand_id: brandId, page_id: pageId, scrapman_id: scrapmanId, url }
  return {
    id,
    _swipe: { ...swipe, resolved: false, unresolved_reason: id ? 'not_indexed' : 'no_identifier', ...held },
  }
}

export const resolvingHandlers: Handlers<`folders.${'ads' | 'brands' | 'trackedAds'}`> = {
  /** Pages are cut before items are resolved, so one with unknown ads runs short. */
  'folders.ads'(params, visit) {
    const { items } = openFolder(visit, 'ads', params.folder_id, 'read')
    const page = pageOf(items, params, visit.recorded)
    const data = page.data.flatMap((item) => {
      const { platform = 'meta', adId = '' } = item.saved
      const listing = visit.snapshot.adsByKey.get(keyOfId(platform, adId))
      return listing
        ? { ...adRow({ listing }, params, visit), _swipe: { ...itemStamp(item, visit), platform } }
        : []
    })
    return { body: { ...page, data }, credits: data.length }
  },

  'folders.brands'(params, visit) {
    const page = pageOf(
      openFolder(visit, params.kind, params.folder_id, 'read').items,
      params,
      visit.recorded,
    )
    const resolved = page.data.filter(({ saved }) => resolveBrand(visit, saved)).length
    const data = page.data.map((item) => savedBrandRow(item, params, visit))
    return { body: { ...page, data, unresolved_count: data.length - resolved }, credits: resolved }
  },

  'folders.trackedAds'(params, visit) {
    const trackedBy = new Map<Listing, FolderItem>()
    for (const item of openFolder(visit, 'spectre', params.folder_id, 'read').items)
      for (const listing of resolveBrand(visit, item.saved)?.ads.meta ?? []) trackedBy.set(listing, item)
    const matching = [...trackedBy.keys()].filter(adFilter('meta', params, visit.recorded))
    const ads = capPerBrand(inOrder('meta', matching, params), params.max_ads_per_brand ?? 20)
    // The live service states the total from before the cap per brand.
    const page = pageOf(ads, params, visit.recorded, visit.recorded ? matching.length : ads.length)
    const data = page.data.map((listing) => {
      const item = trackedBy.get(listing)
      const swipe = item && { ...itemStamp(item, visit), brand_id: listing.launch.shop.id }
      return { ...adRow({ listing }, params, visit), _swipe: swipe }
    })
    return { body: { ...page, data }, credits: data.length }
  },
}
