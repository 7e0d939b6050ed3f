import type { Dispatcher } from 'undici'
import type { Priority, Purpose, ServiceState, SpentDay } from '@contract/operations/service'
import type { Call, EndpointGiving, ReplyTo } from '@contract/service/endpoints'

export interface CallOptions {
  priority: Priority
  purpose: Purpose
  /** Drops a call that is waiting for its turn or its next try. One on the wire is paid for, and runs on. */
  signal?: AbortSignal
  /** After `signal`, still give the answer to a request that is on the wire, instead of rejecting at once. */
  awaitsPaidAnswer?: boolean
}

/** The signed links of one ad, brand or facet value, best first. They never leave main. */
export interface MediaLinks {
  key: string
  picture: string[]
  /** The service's 120x200 card picture: the last resort. */
  thumbnail: string[]
  hdVideo: string[]
  sdVideo: string[]
  transcript: string[]
}

/** The service as the rest of main uses it. A call rejects with an `AppError`. */
export interface Service {
  /** Tells it from the clients before and after it. */
  readonly id: string
  /** Decides which media addresses are allowed. */
  readonly address: string
  call: <Made extends Call>(call: Made, options: CallOptions) => Promise<ReplyTo<Made>>
  /** A download endpoint's bytes, or the link that it redirects to, which is fetched without the key. */
  download: (
    call: Call<EndpointGiving<'media'>>,
    options: CallOptions,
  ) => Promise<{ response: Dispatcher.ResponseData } | { link: string }>
  state: () => ServiceState
  spent: () => SpentDay[]
  /** Cancels what is waiting and saves recent use. */
  close: () => Promise<void>
}

export interface ServiceOptions {
  /** With no trailing slash or `/v1`. */
  address: string
  key: string
  dispatcher: Dispatcher
  /** Where recent use is remembered across restarts. */
  profile: string
  /** Called before a reply is handed on, with the call that would produce the same rows again (seed included). */
  onLinks: (links: MediaLinks[], call: Call) => void
  onState: (state: ServiceState) => void
}
