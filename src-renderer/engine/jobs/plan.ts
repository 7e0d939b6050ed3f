import { AppError } from '@contract/failure'
import type { Ad, AdKey } from '@contract/records/ad'
import { callKey } from '@contract/service/call-key'
import type { AdListCall } from '@contract/service/endpoints'
import { linkLifetime, pageSize, resultCap, unaskedRequests } from '@contract/service/limits'
import type { DownloadSource, Stretch } from '@contract/tables/jobs'
import { openList } from '../cache/lists'
import type { CachedList } from '../cache/stores'
import type { Engine } from '../core/engine'
import type { Database } from '../database'
import { adsLackingFiles } from '../library/media'
import { readAds } from '../library/read'
import { inStableOrder, resultsLeft } from './paging'
import { isOfKind, sortSource, type DownloadChoices, type Sorted } from './sources'
import { takes, withParams } from './splits'

export interface DownloadPlan {
  /** Ads whose records are at hand, how many of those lack a file, and how many of each are videos. */
  checked: { ads: number; videos: number }
  lacking: { ads: number; videos: number }
  /** Further results, by the service's count. */
  unseen: number
  /** Lists that were not opened, so that planning stays cheap. Their ads are in no figure. */
  uncounted: number
  lists: number
  brands: number
  /** Still to be made. */
  requests: number
  pastCap: boolean
  ignored: string[]
}

/** A job goes on from cached pages only while they are young enough to line up with fresh ones. */
const youngList = 60 * 60 * 1000
/** Each halving spends a request on a page that is fetched again, and leaves a last page part full. */
const halvingCost = 8

async function cachedList(db: Database, call: AdListCall): Promise<CachedList | undefined> {
  const list = await db.lists.get(callKey(call))
  // A sample cannot be had again, so the one on screen serves for as long as its links do.
  const maxAge = takes(call, 'page') ? youngList : linkLifetime
  return list && Math.abs(Date.now() - list.at) < maxAge ? list : undefined
}

/** The top of a list needs the user's order, and a shuffle needs a seed to be the same from page to page. */
function callToPage(call: AdListCall, top: number | undefined): AdListCall {
  const ordered = top === undefined ? inStableOrder(call) : call
  const { sort_by, seed }: Record<string, unknown> = ordered.params
  return sort_by === 'scaler' && !seed && takes(ordered, 'seed')
    ? withParams(ordered, { seed: 'download' })
    : ordered
}

/** What the search cache already holds of a list, and the stretch that fetches the rest. */
async function headStart(
  db: Database,
  listed: AdListCall,
  top: number | undefined,
): Promise<{ keys: AdKey[]; stretch?: Stretch; shown?: CachedList }> {
  const call = callToPage(listed, top)
  const [shown, own] = await Promise.all([cachedList(db, listed), cachedList(db, call)])
  const covers = (list?: CachedList): boolean =>
    list !== undefined &&
    (list.keys.length >= (top ?? Infinity) ||
      (!list.more && (list.pages * pageSize < resultCap || list.total === resultCap)))
  const whole = [shown, own].find(covers)
  if (whole) return { keys: whole.keys.slice(0, top) }

  const keys = own?.keys ?? []
  const wanted = top === undefined ? undefined : top - keys.length
  if (own && !own.more && top !== undefined) return { keys }
  return { keys, stretch: { call, pages: own?.pages ?? 0, total: own?.total, wanted }, shown: own ?? shown }
}

/** What a job starts with: the ads that need no request, and the stretches that list the rest. */
export async function openingOf(
  db: Database,
  { ads, calls }: Sorted,
  { top, only }: DownloadChoices,
): Promise<{ ads: Ad[]; stretches: Stretch[]; shown: (CachedList | undefined)[] }> {
  const heads = await Promise.all(calls.map((call) => headStart(db, call, top)))
  const listed = await readAds(
    db,
    heads.flatMap(({ keys }) => keys),
  )
  const all = [...ads, ...listed.flatMap((ad) => (ad && isOfKind(ad, only) ? ad : []))]
  const open = heads.flatMap(({ stretch, shown }) => (stretch ? { stretch, shown } : []))
  return {
    ads: [...new Map(all.map((ad) => [ad.key, ad])).values()],
    stretches: open.map(({ stretch }) => stretch),
    shown: open.map(({ shown }) => shown),
  }
}

function count(ads: Ad[]): DownloadPlan['checked'] {
  return { ads: ads.length, videos: ads.filter(({ format }) => format === 'video').length }
}

function requestsFor(stretch: Stretch): number {
  const halvings = stretch.wanted === undefined ? Math.ceil((stretch.total ?? 0) / resultCap) - 1 : 0
  return Math.max(1, Math.ceil(resultsLeft(stretch) / pageSize)) + Math.max(0, halvings) * halvingCost
}

/** Buys the first page of each list that nothing is known of. The job finds it in the search cache. */
export async function planDownload(
  engine: Engine,
  source: DownloadSource,
  choices: DownloadChoices,
  ticket: string,
): Promise<DownloadPlan> {
  const { db } = engine
  const sorted = await sortSource(db, source, choices)
  const before = await openingOf(db, sorted, choices)
  await Promise.all(
    before.stretches
      .slice(0, unaskedRequests)
      .filter((_, index) => !before.shown[index])
      .map(async ({ call }) => {
        const { stale } = await openList(engine, call, { purpose: 'downloads', maxAge: youngList, ticket })
        if (stale) throw new AppError(stale.code, stale.message, stale.details)
      }),
  )

  const { ads, stretches, shown } = await openingOf(db, sorted, choices)
  const sized = stretches.map((stretch, index) => ({ ...stretch, total: shown[index]?.total }))
  // Pages in another order do not spare the job a request, but they do show what the list holds.
  const samples = sized.flatMap((stretch, index) =>
    stretch.pages === 0 ? (shown[index]?.keys.slice(0, stretch.wanted) ?? []) : [],
  )
  const sampled = (await readAds(db, samples)).filter((ad) => ad !== undefined)
  const checked = [...ads, ...sampled]
  const lacking = await adsLackingFiles(db, checked)
  const expired = lacking.filter(({ seenAt }) => Date.now() - seenAt > linkLifetime).length
  const sum = (figure: (stretch: Stretch) => number): number =>
    sized.reduce((all, each) => all + figure(each), 0)
  return {
    checked: count(checked),
    lacking: count(lacking),
    unseen: Math.max(0, sum(resultsLeft) - sampled.length) + sorted.links.length,
    uncounted: sized.filter(({ total }) => total === undefined).length,
    lists: sorted.calls.length,
    brands: sorted.brands,
    requests: sum(requestsFor) + sorted.links.length + Math.ceil(expired / pageSize),
    pastCap: sized.some(({ total = 0, wanted }) => total > resultCap && wanted === undefined),
    ignored: sorted.ignored,
  }
}
