import { splitAdKey } from '@contract/records/ad'
import type { Params } from '@contract/service/endpoints'
import { userById, type Folder, type Saved } from '../accounts/accounts'
import { addItem, savedByOwner, type Saving } from '../accounts/folders'
import { savingOfAd, savingOfBrand } from '../accounts/seeding'
import { keyOfId, keyOfLink } from '../catalogue/addresses'
import type { Row } from '../rows/fields'
import { invalidBody, invalidParameter, Refusal } from '../service/refusal'
import type { Answer, Handlers, Visit } from '../service/world'
import { findBrand } from './brands'
import { itemStamp, openFolder } from './folders'

function save(visit: Visit, folder: Folder, saving: Saving, fieldsOf: (saved: Saved) => Row): Answer {
  const { accounts } = visit.world
  const owner = userById(accounts, folder.ownerId)
  const limit = { ads: owner.savedAdCap, brands: Infinity, spectre: owner.trackedBrandCap }[folder.kind]
  const saved = savedByOwner(accounts, folder)
  if (saved.length >= limit && !saved.some(({ identity }) => identity === saving.identity)) {
    const details = { item_type: folder.kind, current: saved.length, limit }
    throw new Refusal('swipe_item_quota_exceeded', 'The limit of saved items has been reached.', details)
  }
  const before = folder.items.length
  const item = addItem(accounts, folder, saving, visit.now)
  const placed = { folder_id: folder.id, already_in_folder: folder.items.length === before }
  return { status: 201, body: { ...itemStamp(item, visit), ...fieldsOf(item.saved), ...placed } }
}

function adSaving({ ad_id, url, type }: Params<'folders.saveAd'>, { world, snapshot }: Visit): Saving {
  const platform = type === 'facebook' ? 'meta' : type
  const key = ad_id === undefined ? keyOfLink(url ?? '') : keyOfId(platform, ad_id)
  if (url !== undefined) return { identity: url, url, platform, adId: key && splitAdKey(key).id }
  if (key === undefined) throw invalidBody('ad_id', 'Give an ad_id or a url.')
  if (!snapshot.adsByKey.has(key)) throw invalidParameter('ad_id', 'it matches no known ad.')
  return savingOfAd(world.catalogue, key)
}

function brandSaving(visit: Visit, name: string, parameter: string): Saving {
  const shop = findBrand(visit, name)?.shop
  if (!shop) throw invalidParameter(parameter, 'it matches no brand.')
  return { ...savingOfBrand(shop.id), pageId: shop.pages[0]?.id }
}

function trackedSaving(
  { brand_id, url, page_id, scrapman_id }: Params<'folders.trackBrand'>,
  visit: Visit,
): Saving {
  if (url && !brand_id && !scrapman_id) {
    if (!page_id) return brandSaving(visit, url, 'url')
    if (!/facebook\.com\/ads\/library/i.test(url))
      throw invalidParameter('url', 'it is not an Ad Library address.')
    return { identity: url, url, pageId: page_id, brandId: findBrand(visit, page_id)?.shop.id }
  }
  if (brand_id && !url && !page_id)
    return scrapman_id
      ? { ...savingOfBrand(brand_id), scrapmanId: scrapman_id }
      : brandSaving(visit, brand_id, 'brand_id')
  throw invalidBody(
    'body',
    'Give a brand_id, a url, a url with its page_id, or a brand_id with its scrapman_id.',
  )
}

export const savingHandlers: Handlers<`folders.${'saveAd' | 'saveAdvertiser' | 'trackBrand'}`> = {
  'folders.saveAd': (params, visit) =>
    save(visit, openFolder(visit, 'ads', params.folder_id, 'save'), adSaving(params, visit), (saved) => ({
      url: saved.url,
      type: saved.platform,
      ad_id: saved.adId ?? null,
    })),

  'folders.saveAdvertiser'({ folder_id, brand_id, advertiser_id }, visit) {
    const folder = openFolder(visit, 'brands', folder_id, 'save')
    const name = brand_id ?? advertiser_id
    if (!name || (brand_id && advertiser_id))
      throw invalidBody('brand_id', 'Give a brand_id or an advertiser_id.')
    return save(visit, folder, brandSaving(visit, name, 'advertiser_id'), ({ brandId }) => ({
      advertiser_id: brandId,
    }))
  },

  'folders.trackBrand': (params, visit) =>
    save(
      visit,
      openFolder(visit, 'spectre', params.folder_id, 'save'),
      trackedSaving(params, visit),
      (saved) => ({
        url: saved.url ?? null,
        page_id: saved.pageId ?? null,
        brand_id: saved.brandId ?? null,
        scrapman_id: saved.scrapmanId ?? null,
      }),
    ),
}
