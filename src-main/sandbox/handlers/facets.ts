import { platforms } from '@contract/records/ad'
import { sortKeys } from '@contract/service/sort-keys'
import * as vocabulary from '../catalogue/vocabulary'
import { brandSortKeys, fieldNames } from '../rows/fields'
import { Refusal } from '../service/refusal'
import type { Handlers, Visit } from '../service/world'

type Facet = (visit: Visit) => object

const { countries } = vocabulary

const schema =
  (values: readonly string[]): Facet =>
  () => ({ values: values.toSorted() })
const byResource =
  (values: object): Facet =>
  ({ recorded }) =>
    recorded ? { values } : values

function reference(names: string[], withIcons = false): Facet {
  return ({ world, now }) => ({
    values: [...new Set(names)].sort().map((name) => ({
      name,
      label: withIcons && /^[a-z_]+$/.test(name) ? presentable(name) : undefined,
      icon_url: withIcons ? world.links.issue({ key: name, rendition: 'icon' }, now) : undefined,
    })),
    source: 'vendored',
  })
}

function presentable(name: string): string {
  return name.replaceAll('_', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase())
}

const facets = new Map<string, Facet>(
  Object.entries({
    niches: schema(vocabulary.niches),
    platforms: schema(platforms),
    'brand-platforms': schema(vocabulary.shopPlatforms),
    'meta-platforms': schema(vocabulary.placements),
    genders: schema(vocabulary.genders),
    'sortable-fields': byResource({
      brands: brandSortKeys,
      meta_ads: sortKeys.meta,
      tiktok_ads: sortKeys.tiktok,
      instagram_posts: sortKeys.instagram,
    }),
    fields: byResource(fieldNames),
    technologies: reference(vocabulary.technologies, true),
    apps: reference(vocabulary.apps, true),
    payments: reference(vocabulary.payments, true),
    pixels: reference(vocabulary.pixels),
    'premium-pixels': reference(vocabulary.premiumPixels),
    categories: reference(vocabulary.niches.map((niche) => `/Shopping/${niche}`)),
    'country-codes': reference(countries.map(({ code }) => code)),
    'country-names': reference(countries.map(({ name }) => name)),
    currencies: reference(countries.map(({ currency }) => currency)),
    'language-codes': reference(countries.map(({ language }) => language)),
    tlds: reference(['example']),
    themes: reference(vocabulary.themes),
  }),
)

export const facetHandlers: Handlers<'facets.get'> = {
  'facets.get'({ name }, visit) {
    const facet = facets.get(name)
    if (facet) return { body: facet(visit) }
    throw new Refusal('facet_not_found', `There is no facet "${name}".`, {
      available_facets: [...facets.keys()].sort(),
    })
  },
}
