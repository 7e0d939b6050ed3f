import { failedWith } from '@contract/failure'
import { platforms, type Ad, type AdKey, type Platform } from '@contract/records/ad'
import type { Call, EndpointGiving } from '@contract/service/endpoints'
import { maxBrandIds, pageSize, resultCap } from '@contract/service/limits'
import type { Replies } from '@contract/service/replies'

/** What refreshing needs to know of an ad. */
export type Stale = Pick<Ad, 'key' | 'source' | 'id' | 'startedAt'> & { brand?: string }

export interface StatusSource {
  list: (call: Call<EndpointGiving<'adPage'>>) => Promise<Replies['adPage']>
  one: (call: Call<EndpointGiving<'ad'>>) => Promise<Ad>
  /** Told once of each ad, with nothing for its record if the catalogue no longer has it. */
  answered: (key: AdKey, fresh?: Ad) => void
}

/** With fewer ads than this, a list that misses one saves nothing. */
const worthAList = 3
const day = 86_400_000

/** A request for each ad, and a fifth more for pages of lists that turn out to hold none of them. */
export function mostRequests(ads: number): number {
  return ads < worthAList ? ads : ads + Math.ceil(ads / 5)
}

/** Meta's search can leave out whatever started before or after these ads, which makes the list far shorter. */
function startWindow(ads: Stale[]): { ad_started_from?: string; ad_started_to?: string } {
  const starts = ads.flatMap(({ startedAt }) => startedAt ?? []).sort((a, b) => a - b)
  const [first, last] = [starts[0], starts.at(-1)]
  if (first === undefined || last === undefined || starts.length < ads.length) return {}
  const date = (at: number): string => new Date(at).toISOString().slice(0, 10)
  return { ad_started_from: date(first - day), ad_started_to: date(last + 2 * day) }
}

function listPage(platform: Platform, ads: Stale[]): (page: number) => Call<EndpointGiving<'adPage'>> {
  const params = { brand_ids: [...new Set(ads.flatMap(({ brand }) => brand ?? []))], page_size: pageSize }
  const started = startWindow(ads)
  return (page) =>
    platform === 'meta'
      ? { endpoint: 'meta.search', params: { ...params, ...started, page } }
      : { endpoint: `${platform}.search`, params: { ...params, page } }
}

/**
 * Gets each ad's present record in as few requests as it can, and never in more than `mostRequests`: from the lists
 * of many brands at once, then of single brands, and last with a request of its own.
 */
export async function askForStatus(ads: Stale[], source: StatusSource): Promise<void> {
  const missing = new Set(ads.map(({ key }) => key))
  const stillMissing = (some: Stale[]): Stale[] => some.filter(({ key }) => missing.has(key))
  let requestsLeft = mostRequests(ads.length)

  /** Says whether it read the list to its end. */
  async function sweep(platform: Platform, some: Stale[]): Promise<boolean> {
    const wanted = stillMissing(some)
    if (wanted.length < worthAList) return false
    const call = listPage(platform, wanted)
    for (let page = 1, left = wanted.length; requestsLeft > missing.size; page++) {
      requestsLeft--
      const reply = await source.list(call(page)).catch((error: unknown) => {
        if (!failedWith(error, 'validation_error', 'invalid_parameter', 'refused')) throw error
      })
      if (!reply) return true
      const before = missing.size
      for (const ad of reply.ads) if (missing.delete(ad.key)) source.answered(ad.key, ad)
      const found = before - missing.size
      left -= found
      if (!reply.paging.more) return true
      const pagesLeft = Math.ceil(reply.paging.total / pageSize) - page
      if (left < 2 || page * pageSize >= resultCap || (pagesLeft >= left && found < 2)) break
    }
    return false
  }

  for (const platform of platforms) {
    const ofPlatform = ads.filter((ad) => ad.source === platform)
    const branded = ofPlatform.filter(({ brand }) => brand)
    const brands = [...Map.groupBy(branded, ({ brand }) => brand).values()]
    for (let first = 0; first < brands.length; first += maxBrandIds) {
      const group = brands.slice(first, first + maxBrandIds)
      if (!(await sweep(platform, group.flat())) && group.length > 1)
        for (const ofBrand of group) await sweep(platform, ofBrand)
    }
    for (const { key, id } of stillMissing(ofPlatform)) {
      requestsLeft--
      const fresh = await source
        .one({ endpoint: `${platform}.ad`, params: { id } })
        .catch((error: unknown) => {
          if (!failedWith(error, 'ad_not_found')) throw error
          return undefined
        })
      missing.delete(key)
      source.answered(key, fresh)
    }
  }
}
