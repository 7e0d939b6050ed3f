import type { EndpointName, Params } from '@contract/service/endpoints'
import type { Accounts, ApiKey, User } from '../accounts/accounts'
import type { Catalogue, Snapshot } from '../catalogue/catalogue'
import type { MediaFiles } from '../media/files'
import type { MediaLinks } from '../media/links'
import type { FaultPlan } from './fault-plan'

/** Where the specification and the live service differ, or where the specification says two things. */
export interface Behaviour {
  /** `recorded` gives rows as the live service has been seen to: twins, times with no zone, missing pictures. */
  rows: 'specified' | 'recorded'
  /** How the download endpoints deliver a file. */
  downloads: 'stream' | 'redirect'
  /** Whether folders that others have shared appear in the folder list. */
  listsSharedFolders: boolean
  /** Saves, boards and reads of brand folders answer 404 to all but the owner, whatever was shared. */
  ownersOnly: boolean
  /** Off, neither the plan's windows nor the write buckets refuse anything. */
  rateLimits: boolean
  aiAvailable: boolean
  /** Only for the demo: a search can ask for the catalogue of some days ago. See `pastSeed`. */
  servesPast: boolean
}

/** A status refuses the request. With the others it takes effect, and its reply is then dropped or held back. */
export type ServiceFault = 429 | 500 | 503 | 'lost-reply' | { delayMs: number }

export interface LoggedRequest {
  at: number
  endpoint: EndpointName
  url: string
  headers: Record<string, string>
  /** Once they have passed validation. */
  params?: Record<string, unknown>
  /** 0 until it is answered. */
  status: number
  /** The error code of a refusal. */
  code?: string
  /** Whether it was counted against the quota. */
  metered: boolean
  credits: number
  fault?: ServiceFault
}

/** One running service. */
export interface World {
  now: () => number
  behaviour: Behaviour
  catalogue: Catalogue
  accounts: Accounts
  keys: Map<string, ApiKey>
  /** The times of recent requests, by key or by key and write bucket. */
  recent: Map<string, number[]>
  links: MediaLinks
  files: MediaFiles
  faults: FaultPlan<ServiceFault, LoggedRequest>
  answered: (request: LoggedRequest) => void
}

/** What a handler knows about one request, apart from its parameters. */
export interface Visit {
  world: World
  now: number
  apiKey: ApiKey
  user: User
  snapshot: Snapshot
  recorded: boolean
}

export interface Answer {
  /** Sent as JSON, unless it is a whole response. */
  body: object
  status?: 201
  credits?: number
}

export type Handlers<Names extends EndpointName = EndpointName> = {
  [Name in Names]: (params: Params<Name>, visit: Visit) => Answer
}
