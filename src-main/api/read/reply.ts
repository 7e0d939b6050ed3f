import type { Ad } from '@contract/records/ad'
import { endpoints, type Call, type Endpoint } from '@contract/service/endpoints'
import { resultCap } from '@contract/service/limits'
import type { Paging, Replies } from '@contract/service/replies'
import { wireReplies, type Wire } from '@contract/wire'
import { readTranscript } from '@contract/wire/transcript'
import { badReply } from '../errors'
import type { MediaLinks } from '../service'
import { readAccount, readAiCredits, readFreshness, readUsage } from './account'
import { mergeTwins, readAd } from './ads'
import { readAdvertiser, readAggregates, readBrand, readFacet, readLookup, readProduct } from './brands'
import { readBoard, readFolder, readItem, readSavedBrand } from './collections'
import { isFields, linksSetAside, present, type Reading } from './reading'
import { withoutSignedLinks } from './signed-links'

interface Page {
  data: unknown[]
  pagination?: Wire<'adPage'>['pagination']
}

/** `fewestRows` is the shortest page that can still be followed by another. */
function readPaging({ data, pagination }: Page, { params }: Reading, fewestRows = 1): Paging {
  const page = pagination?.page ?? Number(params.page ?? 1)
  const size = pagination?.page_size ?? Number(params.page_size)
  const rows = data.length
  const stated = pagination?.total
  const hasRest = stated === undefined ? rows >= size : page * size < stated && rows >= fewestRows
  return {
    page,
    rows,
    total: stated ?? (page - 1) * size + rows,
    more: hasRest && (page + 1) * size <= resultCap,
  }
}

function readAds({ data }: Pick<Wire<'adPage'>, 'data'>, reading: Reading): Ad[] {
  return mergeTwins(present(data).map((row) => readAd(row, reading)))
}

const readers: {
  [Kind in keyof Replies]: (wire: Wire<Kind>, reading: Reading) => Replies[Kind] | undefined
} = {
  account: readAccount,
  usage: readUsage,
  aiCredits: readAiCredits,
  freshness: readFreshness,
  facet: readFacet,
  lookup: (wire, reading) => readLookup(wire, String(reading.params.q), reading),
  // Results belong to queries by position, so an unreadable one stays as a result with no match.
  lookups: ({ results }, reading) =>
    (reading.params.queries as { q: string }[]).map(({ q }, at) => readLookup(results[at], q, reading)),

  brand: readBrand,
  brandPage: (wire, reading) => ({
    brands: present(wire.data).map((row) => readBrand(row, reading)),
    paging: readPaging(wire, reading),
  }),
  brandSample: ({ data, seed }, reading) => ({
    brands: present(data).map((row) => readBrand(row, reading)),
    seed: seed ?? (reading.params.seed as string | undefined),
  }),
  products: ({ bestsellers, latest }) => ({
    bestsellers: present(bestsellers).map(readProduct),
    latest: present(latest).map(readProduct),
  }),
  advertisers: ({ data }) => present(present(data).map(readAdvertiser)),
  aggregates: readAggregates,

  ad: readAd,
  adPage: (wire, reading) => {
    // A tracked folder's feed overstates its total, so there a short page is the last.
    const fewestRows = 'folder_id' in reading.params ? Number(reading.params.page_size) : 1
    return { ads: readAds(wire, reading), paging: readPaging(wire, reading, fewestRows) }
  },
  adSample: (wire, reading) => ({
    ads: readAds(wire, reading),
    seed: wire.seed ?? (reading.params.seed as string | undefined),
  }),
  analysis: (wire) => (isFields(wire.analysis) ? wire.analysis : wire),
  transcript: (wire) => readTranscript(wire.transcript),
  media: () => undefined,

  folder: readFolder,
  folderPage: (wire, reading) => ({
    folders: present(wire.data).map(readFolder),
    paging: readPaging(wire, reading),
  }),
  folderContent: (wire) => ({ ...readFolder(wire), items: present(wire.items.map(readItem)) }),
  folderDeleted: ({ id }, { params }) => ({ id: id ?? String(params.folder_id) }),
  itemSaved: (wire) => {
    const item = readItem(wire)
    return item && { ...item, alreadyInFolder: wire.already_in_folder ?? false }
  },
  itemRemoved: (wire) => ({ alreadyRemoved: wire.already_removed ?? false }),
  savedAdPage: (wire, reading) => {
    const rows = present(wire.data).map((row) => ({ ad: readAd(row, reading), item: readItem(row._swipe) }))
    return {
      ads: mergeTwins(rows.map(({ ad }) => ad)),
      saved: present(rows.map(({ ad, item }) => item && { itemId: item.itemId, key: ad.key })),
      // Items that do not resolve are skipped, so even an empty page can be followed by a full one.
      paging: readPaging(wire, reading, 0),
    }
  },
  savedBrandPage: (wire, reading) => ({
    saved: present(present(wire.data).map((row) => readSavedBrand(row, reading))),
    paging: readPaging(wire, reading),
  }),
  board: readBoard,
}

/** Undefined for what is not JSON. A whole number too large to be exact keeps its digits, as text. */
export function parseJson(text: string): unknown {
  const keepDigits = (_name: string, value: unknown, { source = '' }: { source?: string } = {}): unknown =>
    typeof value === 'number' && !Number.isSafeInteger(value) && /^\d+$/.test(source) ? source : value
  try {
    // Looking at every value is several times slower, and few replies hold such a number.
    return JSON.parse(text, /[:,[]\s*\d{16}/.test(text) ? keepDigits : undefined)
  } catch {
    return undefined
  }
}

/** Splits a reply into records and signed links. The hosts that serve creatives are added to `mediaHosts`. */
export function readReply(
  call: Call,
  body: unknown,
  seenAt: number,
  mediaHosts: Set<string>,
): { reply: unknown; links: MediaLinks[] } {
  const { reply: kind, platform }: Endpoint = endpoints[call.endpoint]
  const reading: Reading = { params: call.params, platform, seenAt, offered: new Map() }
  const wire = wireReplies[kind].safeParse(body)
  const reply = wire.success ? readers[kind](wire.data as never, reading) : undefined
  if (reply === undefined) throw badReply()

  const links = linksSetAside(reading)
  for (const { key, transcript, ...roles } of links) {
    // An icon can sit on its maker's own site and a transcript on the web app's, which are no media hosts.
    if (key.startsWith('icon:')) continue
    for (const url of Object.values(roles).flat()) mediaHosts.add(URL.parse(url)?.host ?? url)
  }
  return { reply: withoutSignedLinks(reply, mediaHosts), links }
}
