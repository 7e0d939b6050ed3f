import type { EndpointName, Params } from '@contract/service/endpoints'
import { cleanDomain } from '../catalogue/brands'
import type { BrandListing } from '../catalogue/catalogue'
import { adFilter, brandFilter } from '../lists/filters'
import { byFigure, freshSeed } from '../lists/ordering'
import { pageOf } from '../lists/paging'
import { seeded } from '../random'
import { brandRow, productRows } from '../rows/brand-rows'
import { brandSortKeys, project, type Row } from '../rows/fields'
import { invalidParameter, Refusal } from '../service/refusal'
import type { Handlers, Visit } from '../service/world'
import { second } from '../time'
import { aggregate, summarise } from './aggregates'

/** By its domain in any form, or by the id of one of its pages. */
export function findBrand({ snapshot }: Visit, name: string | undefined): BrandListing | undefined {
  return name ? snapshot.brandsById.get(cleanDomain(name)) : undefined
}

export function knownBrand(visit: Visit, name: string): BrandListing {
  const brand = findBrand(visit, name)
  if (!brand) throw new Refusal('brand_not_found', `No brand was found for "${name}".`)
  return brand
}

function named({ snapshot }: Visit, q: string): BrandListing[] {
  const wanted = q.trim().toLowerCase()
  return snapshot.brands.filter(({ shop }) => `${shop.name}\n${shop.id}`.toLowerCase().includes(wanted))
}

function lookUp({ q, type = 'auto', limit = 5 }: Params<'lookup.one'>, visit: Visit): object {
  const text = q.trim().toLowerCase()
  const detected = text.startsWith('@') ? 'instagram_handle' : /^\S+\.\S+$/.test(text) ? 'domain' : 'name'
  const used = type === 'auto' ? detected : type
  const isExact = ({ shop }: BrandListing): number => Number(shop.name.toLowerCase() === text)
  const found =
    used === 'name'
      ? named(visit, text).sort((a, b) => isExact(b) - isExact(a) || byFigure('monthly_visits', 'desc')(a, b))
      : used === 'domain'
        ? [findBrand(visit, text) ?? []].flat()
        : visit.snapshot.brands.filter(({ shop }) => shop.handle === text.replace(/^@/, ''))
  const match_signal = used === 'domain' ? 'domain_exact' : `${used}_match`
  const matches = found.slice(0, limit).map((brand) => ({ ...brandRow(brand, {}, visit), match_signal }))
  return { query: q, type_used: used, matches }
}

export const brandHandlers: Handlers<Extract<EndpointName, `brands.${string}` | `lookup.${string}`>> = {
  'lookup.one': (params, visit) => ({ body: lookUp(params, visit) }),
  'lookup.many': ({ queries }, visit) => ({
    body: { results: queries.map((query) => lookUp(query, visit)) },
  }),

  'brands.list'(params, visit) {
    const { q = '', sort_by = 'monthly_visits', sort_order } = params
    if (!brandSortKeys.includes(sort_by))
      throw invalidParameter('sort_by', `brands cannot be sorted by "${sort_by}".`)
    const brands = named(visit, q).filter(brandFilter(params)).sort(byFigure(sort_by, sort_order))
    const { data, pagination } = pageOf(brands, params, visit.recorded)
    return {
      body: { data: data.map((brand) => brandRow(brand, params, visit)), pagination },
      credits: data.length,
    }
  },

  'brands.discover'(params, visit) {
    const { seed = freshSeed(), limit = 20 } = params
    const brands = visit.snapshot.brands.filter(brandFilter({ meta_ads_active: true, ...params }))
    const data = seeded(seed)
      .shuffle(brands)
      .slice(0, limit)
      .map((brand) => brandRow(brand, params, visit))
    return { body: { data, seed, count: data.length }, credits: data.length }
  },

  'brands.byUrl': (params, visit) => ({
    body: brandRow(knownBrand(visit, params.url), params, visit),
    credits: 1,
  }),
  'brands.get': (params, visit) => ({
    body: brandRow(knownBrand(visit, params.brand_id), params, visit),
    credits: 1,
  }),

  'brands.products'({ brand_id, product_type = 'all', fields }, visit) {
    const { shop } = knownBrand(visit, brand_id)
    const products = productRows(shop, visit)
    const ranked = products.filter(({ rank }) => rank).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    const top = (rows: Row[]): Row[] => rows.slice(0, 10).map((row) => project('products', row, { fields }))
    const bestsellers = product_type === 'latest' ? undefined : top(ranked)
    const latest = product_type === 'bestsellers' ? undefined : top(products)
    return {
      body: { brand_id: shop.id, bestsellers, latest },
      credits: (bestsellers?.length ?? 0) + (latest?.length ?? 0),
    }
  },

  'brands.advertisers'({ brand_id, limit }, visit) {
    const { shop, ads } = knownBrand(visit, brand_id)
    const data = shop.pages.slice(0, limit).map((page) => {
      const run = ads.meta.filter(({ launch }) => launch.page === page)
      return {
        page_id: page.id,
        page_name: page.name,
        page_likes: page.likes,
        ad_count: run.length,
        active_ad_count: run.filter(({ active }) => active).length,
        total_eu_spend: summarise(run, 'eu_total_spend').sum || undefined,
        page_created_at_unix: page.createdAt / second,
      }
    })
    return { body: { data }, credits: data.length }
  },

  'brands.adAggregates': (params, visit) =>
    aggregate(
      'meta',
      knownBrand(visit, params.brand_id).ads.meta.filter(adFilter('meta', params, visit.recorded)),
      visit,
    ),
  'brands.postAggregates': ({ brand_id, platform }, visit) =>
    aggregate(platform, knownBrand(visit, brand_id).ads[platform], visit),
}
