import { AppError, failedWith } from '@contract/failure'
import type { Emit } from '@contract/operations'
import { isPlatform, splitAdKey, type Ad, type Platform } from '@contract/records/ad'
import type { AdListCall, Call, EndpointGiving } from '@contract/service/endpoints'
import { maxBrandIds, pageSize, resultCap } from '@contract/service/limits'
import type { CallOptions, MediaLinks, Service } from '../api/service'
import type { Links } from './links'
import type { Reply } from './media-host'
import { steps, type Queue, type Wanted } from './queue'
import type { RenewalQueue } from './renewal-queue'

export interface RenewalParts {
  links: Links
  queue: Queue
  renewals: RenewalQueue
  emit: Emit
  rememberLinks: (links: MediaLinks[], call: Call) => void
  /** Takes a file that the download endpoint streams itself. */
  keepReply: (wanted: Wanted, reply: Reply) => void
}

/** One go at renewing. `isRefusal` tells an answer that asking again would not change from passing trouble. */
export interface Round extends RenewalParts {
  service: Service
  options: CallOptions
  isRefusal: (error: unknown) => boolean
}

/** Fewer ads than this are no dearer one by one, and their brand's list may be long. */
const worthAList = 3

function moveOn({ queue }: Round, wants: Wanted[], step: number): void {
  for (const wanted of wants) queue.update(wanted, { state: 'ready', step: Math.max(step, wanted.step) })
}

/** The reply's links have already woken their wants. Any that still wait were not offered. */
function heard(round: Round, ads: Ad[]): void {
  const keys = ads.map(({ key }) => key)
  round.links.markRenewed(keys)
  for (const wanted of round.renewals.ofAds(keys)) {
    if (wanted.role === 'video') round.queue.defer(wanted)
    else moveOn(round, [wanted], steps.detail)
  }
  if (ads.length > 0) round.emit('ads.seen', ads)
}

function unlessRefused(round: Round): (error: unknown) => AppError {
  return (error) => {
    if (error instanceof AppError && round.isRefusal(error)) return error
    throw error
  }
}

export async function repeatList(round: Round, id: number, call: AdListCall): Promise<void> {
  const reply = await round.service.call(call, round.options).catch(unlessRefused(round))
  const ads = reply instanceof AppError ? [] : reply.ads
  heard(round, ads)
  moveOn(round, round.renewals.ofCall(id), steps.lists)
  round.links.unlist(
    id,
    ads.map(({ key }) => key),
  )
}

/** Pages through the ads of these wants' brands for as long as that beats a request for each ad. */
async function sweep(round: Round, platform: Platform, wants: Wanted[]): Promise<void> {
  const brand_ids = [...new Set(wants.flatMap(({ brand }) => brand ?? []))]
  const keys = wants.map(({ key }) => key)
  const countMissing = (): number => new Set(round.renewals.ofAds(keys).map(({ key }) => key)).size
  let missing = countMissing()
  for (let page = 1; missing >= (page === 1 ? worthAList : 2); page++) {
    const call = { endpoint: `${platform}.search`, params: { brand_ids, page, page_size: pageSize } } as const
    const reply = await round.service.call(call, round.options).catch(unlessRefused(round))
    if (reply instanceof AppError) return
    heard(round, reply.ads)
    const before = missing
    missing = countMissing()
    const pagesLeft = Math.ceil(reply.paging.total / pageSize) - page
    const pays = pagesLeft < missing || before - missing > 1
    if (!pays || !reply.paging.more || page * pageSize >= resultCap) return
  }
}

/** All the brands at once first. If their lists are too long together, each brand that is missing several ads. */
export async function listByBrand(round: Round, wants: Wanted[]): Promise<void> {
  for (const [source, ofSource] of Map.groupBy(wants, ({ key }) => splitAdKey(key).source)) {
    const branded = ofSource.filter(({ brand }) => brand && /^[\w.-]+\.[\w-]+$/.test(brand))
    const brands = [...Map.groupBy(branded, ({ brand }) => brand).values()]
    for (let first = 0; isPlatform(source) && first < brands.length; first += maxBrandIds) {
      const group = brands.slice(first, first + maxBrandIds)
      await sweep(round, source, group.flat())
      if (group.length === 1) continue
      for (const ofBrand of group) if (ofBrand.length >= 2 * worthAList) await sweep(round, source, ofBrand)
    }
  }
  moveOn(round, round.renewals.ofAds(wants.map(({ key }) => key)), steps.detail)
}

function settleRefusal({ queue }: Round, wanted: Wanted, refusal: AppError): void {
  const gone = refusal.code === 'ad_not_found'
  if (wanted.role === 'video' && (wanted.deferrals > 0 || refusal.code === 'ad_media_unavailable'))
    queue.defer(wanted)
  else
    queue.fail(
      wanted,
      gone ? 'The service no longer has this ad, so its files cannot be fetched.' : refusal.message,
    )
}

async function askDetail(round: Round, platform: Platform, id: string, key: string): Promise<void> {
  const wants = round.renewals.ofAds([key])
  const reply = await round.service
    .call({ endpoint: `${platform}.ad`, params: { id } }, round.options)
    .catch(unlessRefused(round))
  for (const wanted of wants) round.queue.update(wanted, { step: Math.max(wanted.step, steps.download) })
  if (!(reply instanceof AppError)) heard(round, [reply])
  const left = round.renewals.ofAds([key])
  if (failedWith(reply, 'ad_not_found')) for (const wanted of left) settleRefusal(round, wanted, reply)
  else moveOn(round, left, steps.download)
}

async function askDownload(round: Round, platform: Platform, id: string, wanted: Wanted): Promise<void> {
  const video = wanted.role === 'video'
  const call: Call<EndpointGiving<'media'>> = {
    endpoint: `${platform}.download`,
    params: { id, media: video ? 'video' : 'image' },
  }
  const answer = await round.service.download(call, round.options).catch(unlessRefused(round))
  if (answer instanceof AppError) return settleRefusal(round, wanted, answer)
  round.queue.update(wanted, { step: steps.spent })
  if ('response' in answer) return round.keepReply({ ...wanted, step: steps.spent }, answer.response)
  const [picture, hdVideo] = video ? [[], [answer.link]] : [[answer.link], []]
  round.rememberLinks(
    [{ key: wanted.key, picture, hdVideo, thumbnail: [], sdVideo: [], transcript: [] }],
    call,
  )
}

/** The last resort: a request for one ad. */
export async function askForOne(round: Round, wanted: Wanted): Promise<void> {
  const { source, id } = splitAdKey(wanted.key)
  if (!isPlatform(source))
    round.queue.fail(wanted, "This ad is not in the service's catalogue, so it has no files.")
  else if (wanted.step === steps.detail) await askDetail(round, source, id, wanted.key)
  else await askDownload(round, source, id, wanted)
}
