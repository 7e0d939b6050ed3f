import type { Change } from '@contract/journal'
import type { Priority } from '@contract/operations/service'
import type { AdKey } from '@contract/records/ad'
import type { Call, ReplyTo } from '@contract/service/endpoints'
import type { Plan as ServicePlan } from '@contract/service/limits'
import type { Ledger } from './ledger'

/** The storage, service and clock that sync runs on. */
export interface SyncHost {
  ledger: Ledger
  device: string
  now: () => number
  /** The account's rate limits, which set how often folders are looked at. */
  plan: () => ServicePlan
  /** Writes one entry, after which the ledger has it. An ad that it identifies is kept by the same entry. */
  write: (plan: () => Change) => Promise<void>
  ask: <Made extends Call>(call: Made, priority: Priority, ticket: string) => Promise<ReplyTo<Made>>
  /** Calls off a request, if it has not left yet. */
  cancel: (ticket: string) => void
  /** Those of the ads that the library has a record of. */
  keptAmong: (keys: AdKey[]) => Promise<Set<AdKey>>
  /** Makes a link and the catalogue's ad that it has turned out to be into one. */
  mergeAds: (link: AdKey, ad: AdKey) => Promise<void>
}

/** The host as a job sees it, for as long as one key is in use. Its `ask` rejects once that is over. */
export interface Line extends Omit<SyncHost, 'ask'> {
  account: string
  ask: <Made extends Call>(call: Made) => Promise<ReplyTo<Made>>
}
