import type { BriefTables } from '@contract/tables/briefs'
import type { Stores } from '../core/stores'

export const briefStores: Stores<BriefTables> = {
  briefs: 'key',
  references: 'key, brief, ad',
}
