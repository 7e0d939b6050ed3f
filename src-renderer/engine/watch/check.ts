import { failedWith, toFailure } from '@contract/failure'
import type { Ad, AdKey } from '@contract/records/ad'
import { pageSize, resultCap } from '@contract/service/limits'
import type { WatchedAd } from '@contract/tables/watch'
import { hasEnded, listedAtOf, type Findings } from './compare'
import { Listing, type AskPage } from './listing'
import { batchesOf, searchPages, seekRequests } from './schedule'
import { queryOf, type Subject } from './subjects'

export interface CheckHost {
  ask: AskPage
  now: () => number
  known: (subject: Subject) => Promise<WatchedAd[]>
  save: (subject: Subject, findings: Findings) => Promise<void>
}

/** In requests. `left` is today's, and `whole` any day's. */
export interface Budget {
  left: number
  whole: number
}

export const unlimited: Budget = { left: Infinity, whole: Infinity }
const stoppedPages = 10

const problems = {
  capped: (ads: number) => `Only the newest ${ads} ads were read. Older ones are not followed.`,
  short: 'The service’s listing was incomplete, so no missing ad was counted as stopped.',
  empty: 'The service listed no ads for this brand, so none was counted as stopped.',
}

/** A shop's country domains: `de.shop.com` and `shop.com`. */
const areTwins = (a: string, b: string): boolean => a.endsWith(`.${b}`) || b.endsWith(`.${a}`)

/** Each subject's ads. An ad can belong to several, and can come under a domain that was not asked for. */
function shareOut(ads: Ad[], batch: Subject[], known: WatchedAd[][]): Ad[][] {
  if (batch.length === 1) return [ads]
  const asked = new Set(batch.map(({ brand }) => brand))
  const strays = new Set(ads.filter(({ brands }) => !brands.some((brand) => asked.has(brand))))
  return batch.map(({ brand = '' }, place) => {
    const own = new Set(known[place]?.map(({ adKey }) => adKey))
    return ads.filter(
      (ad) =>
        own.has(ad.key) ||
        ad.brands.includes(brand) ||
        (strays.has(ad) && ad.brands.some((other) => areTwins(brand, other))),
    )
  })
}

/** Asks the service about the ads that a complete listing of running ones lacks. Gives those that it did not reach. */
async function askAboutStops(
  listing: Listing,
  batch: Subject[],
  known: WatchedAd[][],
  left: number,
): Promise<AdKey[]> {
  const shares = shareOut([...listing.ads.values()], batch, known)
  const missing = batch.flatMap(({ brand }, place) => {
    // A second absence settles it at no cost, unless the whole brand is absent.
    const asksAgain = brand !== undefined && shares[place]?.length === 0
    return (known[place] ?? [])
      .filter(({ ended, missingAt }) => !ended && (asksAgain || missingAt === undefined))
      .map((row) => ({ ...row, brand }))
  })
  if (batch[0]?.brand !== undefined) {
    const since = Math.min(...batch.map(({ state }) => state?.newest ?? Infinity))
    await listing.stoppedSince(since, Math.min(stoppedPages, left - listing.requests))
  }
  return listing.seek(missing, Math.min(seekRequests, left - listing.requests))
}

/** `split`: there are too many ads for the cap or the budget, or the service refuses one of the brands. */
type Ending = 'checked' | 'split'

/** Checks one search or some brands. What came before a failure is saved, as an incomplete listing. */
async function checkBatch(host: CheckHost, batch: Subject[], budget: Budget): Promise<Ending> {
  const at = host.now()
  const query = queryOf(batch, at)
  const listing = new Listing(host.ask, query)
  const known = await Promise.all(batch.map(host.known))
  const isSearch = batch[0]?.brand === undefined
  // One request is held back for the stopped ads.
  const pagesWithin = (requests: number): number =>
    Math.min(requests - 1, isSearch ? searchPages : resultCap / pageSize)

  async function save(outcome: Omit<Findings, 'at' | 'ads'>): Promise<void> {
    const all = [...listing.ads.values()]
    const newest =
      all.length > 0 ? all.reduce((latest, ad) => Math.max(latest, listedAtOf(ad)), 0) : undefined
    const shares = shareOut(all, batch, known)
    for (const [place, subject] of batch.entries()) {
      const rows = known[place] ?? []
      let ads = shares[place] ?? []
      if (isSearch && query.filters.status === 'active') {
        const own = new Set(rows.map(({ adKey }) => adKey))
        ads = ads.filter((ad) => !hasEnded(ad) || own.has(ad.key))
      }
      const vanished = !isSearch && outcome.complete && ads.length === 0 && rows.some(({ ended }) => !ended)
      const doubt = vanished && { complete: false, problem: problems.empty }
      await host.save(subject, { at, ads, newest, ...outcome, ...doubt })
    }
  }

  let outcome: Parameters<typeof save>[0]
  try {
    const limit = pagesWithin(budget.left)
    let paging = await listing.page(1)
    const pages = Math.ceil(paging.total / pageSize)
    const mostPages = pagesWithin(budget.whole)
    const fitsLater = pages <= mostPages || limit < mostPages / 2
    if (pages > limit && (batch.length > 1 || fitsLater)) return 'split'
    for (let page = 2; paging.more && page <= limit; page++) paging = await listing.page(page)

    const complete = listing.whole && !paging.more
    const problem = pages > limit ? problems.capped(limit * pageSize) : problems.short
    outcome = complete ? { complete } : { complete, problem }
    if (query.filters.status === 'active') {
      const unasked = await askAboutStops(listing, batch, complete ? known : [], budget.left)
      // A second absence settles a brand's ad, but only the service's word settles one of a search.
      if (isSearch) outcome.unasked = new Set(unasked)
    }
  } catch (error) {
    const problem = toFailure(error).message
    if (failedWith(error, 'invalid_parameter', 'validation_error', 'invalid_input', 'brand_not_found')) {
      if (batch.length > 1) return 'split'
      await save({ complete: false, refused: true, problem })
      return 'checked'
    }
    if (listing.requests > 0)
      await save({ complete: false, interrupted: true, problem: `The check broke off. ${problem}` })
    throw error
  } finally {
    budget.left -= Math.max(1, listing.requests)
  }
  await save(outcome)
  return 'checked'
}

/** Checks brands and searches, and gives those that the budget did not reach. */
export async function check(
  host: CheckHost,
  subjects: Subject[],
  { left, whole }: Budget,
): Promise<Subject[]> {
  const budget = { left, whole }
  const batches = batchesOf(subjects, left - 1)
  const unreached: Subject[] = []
  for (let batch = batches.shift(); batch; batch = batches.shift()) {
    if (budget.left >= 2 && (await checkBatch(host, batch, budget)) === 'checked') continue
    const half = Math.ceil(batch.length / 2)
    if (budget.left >= 2 && batch.length > 1) batches.unshift(batch.slice(0, half), batch.slice(half))
    else unreached.push(...batch)
  }
  return unreached
}
