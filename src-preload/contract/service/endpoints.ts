import { z } from 'zod'
import type { Platform } from '../records/ad'
import { folderKinds } from '../records/collections'
import { maxFolderNameLength, maxLookups } from './limits'
import * as p from './parameters'
import type { Replies } from './replies'

export type Resource = 'brands' | 'meta_ads' | 'tiktok_ads' | 'instagram_posts' | 'products'

export interface Endpoint {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE'
  /** `{name}` is filled from the parameters. The others go in the query (GET, DELETE) or a JSON body. */
  path: string
  params: z.ZodObject
  reply: keyof Replies
  /** Counts against the daily and monthly quota. Every call counts against the rate limits. */
  metered: boolean
  /** The platform of the ads in the reply, where the rows do not say. */
  platform?: Platform
  /** Whose field names `fields` takes. */
  resources?: readonly Resource[]
  /** A collection write. Each folder kind has its own rate bucket for each of these. */
  write?: 'create' | 'rename' | 'delete' | 'save' | 'remove'
  /** Spends AI credits, so it is never sent twice without the user. */
  spendsAiCredits?: boolean
}

const id = z.string().min(1).max(255)
const brand = { brand_id: id }
const kind = { kind: z.enum(folderKinds) }
const folder = { folder_id: z.string().min(1).max(64) }
const name = { name: z.string().min(1).max(maxFolderNameLength) }
const link = z.string().min(1).max(2048)
const lookup = {
  q: id,
  type: z.enum(['auto', 'domain', 'instagram_handle', 'tiktok_handle', 'name']).optional(),
  limit: z.int().min(1).max(10).optional(),
}

type Traits = Omit<Endpoint, 'method' | 'path' | 'params' | 'reply' | 'metered'> & { metered?: false }
type Described<Shape extends z.ZodRawShape, Reply extends keyof Replies> = Omit<
  Endpoint,
  'params' | 'reply'
> & {
  params: z.ZodObject<Shape, z.core.$strict>
  reply: Reply
}

function endpoint<Shape extends z.ZodRawShape, Reply extends keyof Replies>(
  route: `${Endpoint['method']} /${string}`,
  shape: Shape,
  reply: Reply,
  traits: Traits = {},
): Described<Shape, Reply> {
  const [method, path] = route.split(' ') as [Endpoint['method'], string]
  return { method, path: `/v1${path}`, params: z.strictObject(shape), reply, metered: true, ...traits }
}

/** The endpoints that all three platforms have, named `<platform>.<action>`. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the inferred table is the type
function platformEndpoints<
  Name extends Platform,
  Filters extends z.ZodRawShape,
  BrandAdFilters extends z.ZodRawShape,
  Sorting extends z.ZodRawShape,
>(platform: Name, resource: Resource, filters: Filters, brandAdFilters: BrandAdFilters, sorting: Sorting) {
  const base = `/${resource.replace('_', '-')}` as const
  const ads = { platform, resources: [resource] }
  const allFilters = { ...filters, ...p.brandFilters }
  const search = { ...allFilters, ...sorting, ...p.paging, ...p.projection, ...p.perBrandCap, seed: p.seed }
  const ofBrand = {
    ...brand,
    platform: z.literal(platform),
    ...brandAdFilters,
    ...sorting,
    ...p.paging,
    ...p.projection,
  }
  const actions = {
    search: endpoint(`GET ${base}/search`, search, 'adPage', ads),
    searchByPost: endpoint(`POST ${base}/search`, search, 'adPage', ads),
    query: endpoint(`POST ${base}/query`, search, 'adPage', ads),
    discover: endpoint(
      `GET ${base}/discover`,
      { ...allFilters, ...p.sampling, ...p.projection },
      'adSample',
      ads,
    ),
    aggregates: endpoint(`POST ${base}/aggregates`, allFilters, 'aggregates'),
    brandAds: endpoint('GET /brands/{brand_id}/ads', ofBrand, 'adPage', ads),
    ad: endpoint(`GET ${base}/{id}`, { id, ...p.projection }, 'ad', ads),
    download: endpoint(`GET ${base}/{id}/download`, { id, media: z.enum(['image', 'video']) }, 'media'),
    analysis: endpoint(`GET ${base}/{id}/ai-analysis`, { id }, 'analysis'),
    analyse: endpoint(
      `POST ${base}/{id}/ai-analysis`,
      { id, force_regenerate: z.boolean().optional() },
      'analysis',
      {
        spendsAiCredits: true,
      },
    ),
  }
  const named = Object.entries(actions).map(([action, described]) => [`${platform}.${action}`, described])
  return Object.fromEntries(named) as {
    [Action in keyof typeof actions as `${Name}.${Action}`]: (typeof actions)[Action]
  }
}

const free = { metered: false } as const
const brands = { resources: ['brands'] } as const
const anyAds = { resources: ['meta_ads', 'tiktok_ads', 'instagram_posts'] } as const

/** The whole service. It drives the client, the sandbox's validation and the sandbox's OpenAPI document. */
export const endpoints = {
  'account.me': endpoint('GET /me', {}, 'account', free),
  'account.usage': endpoint('GET /usage', {}, 'usage', free),
  'account.aiCredits': endpoint('GET /ai-credits', {}, 'aiCredits', free),
  'system.freshness': endpoint('GET /system/freshness', {}, 'freshness', free),
  'facets.get': endpoint('GET /facets/{name}', { name: id }, 'facet', free),
  'lookup.one': endpoint('GET /lookup', lookup, 'lookup', free),
  'lookup.many': endpoint(
    'POST /lookup',
    { queries: z.array(z.strictObject(lookup)).min(1).max(maxLookups) },
    'lookups',
    free,
  ),

  'brands.list': endpoint(
    'GET /brands',
    {
      q: p.text.optional(),
      sort_by: id.optional(),
      sort_order: p.sortOrder,
      ...p.brandFilters,
      ...p.paging,
      ...p.brandProjection,
    },
    'brandPage',
    brands,
  ),
  'brands.discover': endpoint(
    'GET /brands/discover',
    { limit: z.int().min(1).max(50).optional(), seed: p.seed, ...p.brandFilters, ...p.projection },
    'brandSample',
    brands,
  ),
  'brands.byUrl': endpoint('GET /brands/by-url/{url}', { url: link, ...p.projection }, 'brand', brands),
  'brands.get': endpoint('GET /brands/{brand_id}', { ...brand, ...p.projection }, 'brand', brands),
  'brands.products': endpoint(
    'GET /brands/{brand_id}/products',
    { ...brand, product_type: z.enum(['all', 'bestsellers', 'latest']).optional(), ...p.projection },
    'products',
    { resources: ['products'] },
  ),
  'brands.advertisers': endpoint(
    'GET /brands/{brand_id}/advertisers',
    { ...brand, limit: z.int().min(1).max(100).optional() },
    'advertisers',
  ),
  'brands.adAggregates': endpoint(
    'GET /brands/{brand_id}/ads/aggregates',
    { ...brand, status: p.status, ...p.dateWindow },
    'aggregates',
  ),
  'brands.postAggregates': endpoint(
    'GET /brands/{brand_id}/posts/aggregates',
    { ...brand, platform: z.enum(['tiktok', 'instagram']) },
    'aggregates',
  ),

  ...platformEndpoints('meta', 'meta_ads', p.metaFilters, p.metaBrandAdFilters, p.sorting.meta),
  ...platformEndpoints('tiktok', 'tiktok_ads', p.postFilters, p.postFilters, p.sorting.tiktok),
  ...platformEndpoints('instagram', 'instagram_posts', p.postFilters, p.postFilters, p.sorting.instagram),
  'meta.transcript': endpoint('GET /meta-ads/{id}/transcription', { id }, 'transcript'),
  'meta.transcribe': endpoint('POST /meta-ads/{id}/transcription', { id }, 'transcript', {
    spendsAiCredits: true,
  }),
  'ads.byShareUrl': endpoint('GET /ads/by-share-url', { url: link }, 'ad'),

  'folders.list': endpoint('GET /swipe/{kind}-folders', { ...kind, ...p.paging }, 'folderPage', free),
  'folders.get': endpoint(
    'GET /swipe/{kind}-folders/{folder_id}',
    { ...kind, ...folder },
    'folderContent',
    free,
  ),
  'folders.create': endpoint('POST /swipe/{kind}-folders', { ...kind, ...name }, 'folder', {
    write: 'create',
  }),
  'folders.rename': endpoint(
    'PATCH /swipe/{kind}-folders/{folder_id}',
    { ...kind, ...folder, ...name },
    'folder',
    { write: 'rename' },
  ),
  'folders.delete': endpoint(
    'DELETE /swipe/{kind}-folders/{folder_id}',
    { ...kind, ...folder },
    'folderDeleted',
    { write: 'delete' },
  ),
  'folders.remove': endpoint(
    'DELETE /swipe/{kind}-folders/{folder_id}/items/{item_id}',
    { ...kind, ...folder, item_id: id },
    'itemRemoved',
    { write: 'remove' },
  ),
  'folders.saveAd': endpoint(
    'POST /swipe/{kind}-folders/{folder_id}/items',
    {
      kind: z.literal('ads'),
      ...folder,
      ad_id: id.optional(),
      url: link.optional(),
      type: z.enum(['meta', 'facebook', 'tiktok', 'instagram']),
    },
    'itemSaved',
    { write: 'save' },
  ),
  'folders.saveAdvertiser': endpoint(
    'POST /swipe/{kind}-folders/{folder_id}/items',
    { kind: z.literal('brands'), ...folder, brand_id: id.optional(), advertiser_id: id.optional() },
    'itemSaved',
    { write: 'save' },
  ),
  'folders.trackBrand': endpoint(
    'POST /swipe/{kind}-folders/{folder_id}/items',
    {
      kind: z.literal('spectre'),
      ...folder,
      brand_id: id.optional(),
      url: link.optional(),
      page_id: id.optional(),
      scrapman_id: id.optional(),
    },
    'itemSaved',
    { write: 'save' },
  ),
  'folders.ads': endpoint(
    'GET /swipe/ads-folders/{folder_id}/ads',
    { ...folder, ...p.paging, ...p.projection },
    'savedAdPage',
    anyAds,
  ),
  'folders.brands': endpoint(
    'GET /swipe/{kind}-folders/{folder_id}/brands',
    { kind: z.enum(['brands', 'spectre']), ...folder, ...p.paging, ...p.brandProjection },
    'savedBrandPage',
    brands,
  ),
  'folders.trackedAds': endpoint(
    'GET /swipe/spectre-folders/{folder_id}/ads',
    {
      ...folder,
      max_ads_per_brand: z.int().min(1).max(50).optional(),
      status: p.status,
      ...p.formats,
      ...p.sorting.meta,
      ...p.paging,
      ...p.projection,
    },
    'adPage',
    { platform: 'meta', resources: ['meta_ads'] },
  ),
  'boards.get': endpoint('GET /swipe/boards/{board_id}', { board_id: id }, 'board', free),
} satisfies Record<string, Endpoint>

export type EndpointName = keyof typeof endpoints
export type Params<Name extends EndpointName> = z.infer<(typeof endpoints)[Name]['params']>
export type Reply<Name extends EndpointName> = Replies[(typeof endpoints)[Name]['reply']]

/** One request as plain data, so that it can be cached, stored and repeated. */
export type Call<Name extends EndpointName = EndpointName> = {
  [Each in Name]: { endpoint: Each; params: Params<Each> }
}[Name]

export type ReplyTo<Made extends Call> = Reply<Made['endpoint']>

/** The endpoints that give one of these replies. */
export type EndpointGiving<Shape extends keyof Replies> = {
  [Name in EndpointName]: (typeof endpoints)[Name]['reply'] extends Shape ? Name : never
}[EndpointName]

/** A call that lists ads: search, discover, a brand's ads, a folder's ads or a tracked folder's feed. */
export type AdListCall = Call<EndpointGiving<'adPage' | 'adSample' | 'savedAdPage'>>
