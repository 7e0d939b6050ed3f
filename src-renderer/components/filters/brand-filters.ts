import { maxBrandIds } from '@contract/service/limits'
import { words } from '../format'
import { countryName, currencyName } from '../value-names'
import type { Filter, ListFilter, RangeFilter } from './filter'

/** A range whose parameters are `<name>_min` and `<name>_max`. */
export function between(group: string, label: string, name: string, more: Partial<RangeFilter> = {}): Filter {
  return { kind: 'range', group, label, min: `${name}_min`, max: `${name}_max`, ...more }
}

function anyOf(label: string, name: string, facet: string, more: Partial<ListFilter> = {}): Filter {
  return { kind: 'list', group: 'Brand', label, include: name, exclude: `${name}_exclude`, facet, ...more }
}

const revenue = { fractions: true, hint: 'The service does not name the currency of its estimates.' }

/** They narrow the brands: in the brand list, and before an ad's own filters in every search. */
export const brandFilters: Filter[] = [
  anyOf('Niche', 'niche', 'niches', { common: true }),
  {
    kind: 'list',
    group: 'Brand',
    label: 'Brands',
    include: 'brand_ids',
    entry: 'brands',
    limit: maxBrandIds,
  },
  anyOf('Based in', 'country_code', 'country-codes', { name: countryName }),
  anyOf('Ships to', 'markets', 'country-names'),
  between('Brand', 'Monthly visits', 'monthly_visits'),
  between('Brand', 'Revenue, low estimate', 'min_revenue', revenue),
  between('Brand', 'Revenue, high estimate', 'max_revenue', revenue),
  between('Brand', 'Products', 'product_count'),
  {
    kind: 'choice',
    group: 'Brand',
    label: 'Advertising on Meta',
    choices: [
      { label: 'Has active ads', sets: { meta_ads_active: true } },
      { label: 'No active ads', sets: { meta_ads_active: false } },
    ],
  },
  between('Brand', 'Active Meta ads', 'meta_active'),
  between('Brand', 'Total Meta ads', 'meta_total'),
  anyOf('Shop platform', 'platform', 'brand-platforms', { group: 'Shop', name: words }),
  anyOf('Apps', 'apps', 'apps', { group: 'Shop' }),
  anyOf('Technologies', 'techs', 'technologies', { group: 'Shop' }),
  anyOf('Payments', 'payments', 'payments', { group: 'Shop' }),
  anyOf('Currency', 'currency_code', 'currencies', { group: 'Shop', name: currencyName }),
]
