import type { JobTables } from '@contract/tables/jobs'
import type { Stores } from '../core/stores'

export const jobStores: Stores<JobTables> = {
  jobs: 'key',
  jobAds: 'key, job',
  jobLinks: 'key, job',
}
