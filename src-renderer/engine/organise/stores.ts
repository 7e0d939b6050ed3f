import type { OrganiseTables } from '@contract/tables/organise'
import type { Stores } from '../core/stores'

export const organiseStores: Stores<OrganiseTables> = {
  tags: 'key, tag',
  ratings: 'key',
  notes: 'key, ad',
}
