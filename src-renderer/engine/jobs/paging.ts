import type { Ad, AdKey } from '@contract/records/ad'
import { endpoints, type AdListCall, type Endpoint, type ReplyTo } from '@contract/service/endpoints'
import { pageSize, resultCap } from '@contract/service/limits'
import type { Paging } from '@contract/service/replies'
import type { Listing, Stretch } from '@contract/tables/jobs'
import { halvings, takes, withParams } from './splits'

/** A sample, such as Discover's, has no paging. */
type Page = ReplyTo<AdListCall> & { paging?: Paging }

export interface Pager {
  ask: (call: AdListCall) => Promise<Page>
  now: () => number
  /** Told of the pages of a list in their order. */
  onPage?: (call: AdListCall, page: number, reply: Page) => Promise<void>
  /** The ads that are not to be given again. Each step adds its own. */
  known: Set<AdKey>
}

export interface Step {
  /** Those that are new. */
  ads: Ad[]
  /** Plain data, from which `listAll` goes on. */
  rest: Listing
}

/** What became of one stretch: ads, the stretches that take its place, and results given up on. */
type Advance = { ads: Ad[] } & Listing

const lastPage = resultCap / pageSize
const pagesAtOnce = 4
const keptAtOnce = 5 * pageSize

const listedAt = { meta: 'created_at', tiktok: 'create_time', instagram: 'taken_at' }
const fixedOrders: unknown[] = [...Object.values(listedAt), 'start_date']

/** The same ads in an order that holds still while figures change. Oldest first, so new ads only lengthen it. */
export function inStableOrder(call: AdListCall): AdListCall {
  const { platform }: Endpoint = endpoints[call.endpoint]
  const { sort_by, max_ads_per_brand }: Record<string, unknown> = call.params
  // Under a cap per brand, the order decides which ads are in the list.
  const isCapped = max_ads_per_brand !== undefined || 'folder_id' in call.params
  if (!platform || !takes(call, 'sort_by') || isCapped || fixedOrders.includes(sort_by)) return call
  const stable = withParams(call, { sort_by: listedAt[platform], sort_order: 'asc' })
  return takes(call, 'seed') ? withParams(stable, { seed: undefined }) : stable
}

/** The start of a complete listing of these calls. */
export function listingOf(calls: readonly AdListCall[]): Listing {
  return { stretches: calls.map((call) => ({ call: inStableOrder(call), pages: 0 })), outOfReach: 0 }
}

/** Results of a stretch that are still to be fetched, as far as is known. */
export function resultsLeft({ total, pages, wanted = Infinity, indivisible }: Stretch): number {
  const reachable = Math.min(total ?? 0, indivisible ? resultCap : Infinity)
  return Math.min(wanted, Math.max(0, reachable - pages * pageSize))
}

function mustDivide({ total = 0, wanted, indivisible }: Stretch): boolean {
  return total > resultCap && wanted === undefined && !indivisible
}

export function takeNew(known: Set<AdKey>, ads: Ad[], most = Infinity): Ad[] {
  const taken: Ad[] = []
  for (const ad of ads) {
    if (known.has(ad.key) || taken.length >= most) continue
    known.add(ad.key)
    taken.push(ad)
  }
  return taken
}

function askPage({ ask }: Pager, call: AdListCall, page: number): Promise<Page> {
  return ask(page === 1 ? call : withParams(call, { page }))
}

/** The first halving that loses nothing, or else the one that loses least. The totals of the halves tell. */
async function divide(pager: Pager, stretch: Stretch): Promise<Advance> {
  const { total = 0 } = stretch
  const seen: Ad[] = []
  let best: Listing =
    stretch.pages < lastPage
      ? { stretches: [{ ...stretch, indivisible: true }], outOfReach: 0 }
      : { stretches: [], outOfReach: total - resultCap }
  let reached = resultCap
  for (const calls of halvings(stretch.call, pager.now())) {
    const halves = await Promise.all(calls.map(async (call) => ({ call, ...(await pager.ask(call)) })))
    seen.push(...halves.flatMap(({ ads }) => ads))
    const sum = halves.reduce((rows, { paging }) => rows + (paging?.total ?? 0), 0)
    if (sum <= reached) continue
    reached = sum
    best = {
      stretches: halves.flatMap(({ call, paging }) =>
        paging?.more ? { call, pages: 1, total: paging.total } : [],
      ),
      outOfReach: Math.max(0, total - sum),
    }
    if (sum >= total) break
  }
  return { ads: takeNew(pager.known, seen), ...best }
}

/** When a list has shrunk, ads may have slid back onto pages that were already fetched. */
async function slidBack(pager: Pager, { call, pages, total = 0 }: Stretch, now?: Paging): Promise<Ad[]> {
  const count = Math.min(pages, Math.ceil((total - (now?.total ?? total)) / pageSize))
  const ads: Ad[] = []
  for (let page = pages - count + 1; page <= pages; page++)
    ads.push(...(await askPage(pager, call, page)).ads)
  return ads
}

/** Pages one stretch until it ends or has to be divided. It asks ahead only for pages that are known to be needed. */
async function* pageThrough(pager: Pager, start: Stretch): AsyncGenerator<Advance> {
  const asked: Promise<Page>[] = []
  for (let stretch = start; !mustDivide(stretch);) {
    const { call, pages, wanted } = stretch
    // A tracked folder's feed overstates its total.
    const needed = 'folder_id' in call.params ? 1 : Math.ceil(resultsLeft(stretch) / pageSize)
    while (asked.length < Math.max(1, Math.min(pagesAtOnce, needed, lastPage - pages))) {
      const reply = askPage(pager, call, pages + asked.length + 1)
      // It is awaited in its turn, unless an earlier page fails first.
      reply.catch(() => undefined)
      asked.push(reply)
    }
    const reply = await (asked.shift() as Promise<Page>)
    await pager.onPage?.(call, pages + 1, reply)
    const { ads: listed, paging } = reply
    const ads = takeNew(pager.known, [...(await slidBack(pager, stretch, paging)), ...listed], wanted)
    stretch = { ...stretch, pages: pages + 1, total: paging?.total }
    if (wanted !== undefined) stretch.wanted = wanted - ads.length

    const beyond = stretch.pages === lastPage ? resultsLeft({ ...stretch, indivisible: undefined }) : 0
    const goesOn = mustDivide(stretch) || (paging?.more === true && stretch.wanted !== 0)
    yield { ads, stretches: goesOn ? [stretch] : [], outOfReach: goesOn ? 0 : beyond }
    if (!goesOn) return
  }
}

/**
 * Every ad of some lists, once each, a page or so at a step. A list past the result cap is halved until its parts fit.
 * A failure of `ask` ends it, and the latest step's `rest` takes it up again.
 */
export async function* listAll(pager: Pager, from: Listing): AsyncGenerator<Step> {
  let rest = from
  for (let [first, ...others] = rest.stretches; first; [first, ...others] = rest.stretches) {
    const advances = mustDivide(first) ? [await divide(pager, first)] : pageThrough(pager, first)
    for await (const { ads, stretches, outOfReach } of advances) {
      rest = { stretches: [...stretches, ...others], outOfReach: rest.outOfReach + outOfReach }
      yield { ads, rest }
    }
  }
}

/**
 * Keeps steps in order, and joins those that arrive meanwhile. Keeping waits for the disk behind the files being
 * flushed, so a page at a time would leave the line idle. Whatever was listed is kept before a failure is thrown.
 */
export async function keepSteps(
  steps: AsyncIterable<Step>,
  keep: (step: Step) => Promise<void>,
): Promise<void> {
  let kept = Promise.resolve()
  let waiting: Step | undefined
  try {
    for await (const step of steps) {
      if (waiting) Object.assign(waiting, { ads: [...waiting.ads, ...step.ads], rest: step.rest })
      else {
        waiting = step
        kept = kept.then(() => {
          waiting = undefined
          return keep(step)
        })
        // Its failure is thrown where it is awaited.
        kept.catch(() => undefined)
      }
      if (waiting.ads.length >= keptAtOnce) await kept
    }
  } finally {
    await kept
  }
}
