import type { Dispatcher } from 'undici'
import type { ServedRole } from '@contract/media-path'
import type { Emit } from '@contract/operations'
import type { downloadOperations, DownloadsState } from '@contract/operations/downloads'
import type { Handlers } from '@contract/operations/operation'
import type { Call } from '@contract/service/endpoints'
import type { MediaLinks, Service } from '../api/service'
import type { Library } from '../library/library'

/** The download queue, the signed links and the picture cache of one library, as the rest of main uses them. */
export interface Downloads {
  operations: Handlers<typeof downloadOperations>
  rememberLinks: (links: MediaLinks[], call: Call) => void
  /** Answers the page's request for media, with ranges: from the library, else the cache, else the media host. */
  serve: (key: string, role: ServedRole, request: Request) => Promise<Response>
  /** Tries stalled work again at once, because the connection, the network or the library has changed. */
  wake: () => void
  state: () => DownloadsState
  close: () => Promise<void>
}

export interface DownloadsOptions {
  /** This library's own folder in the profile, for the queue and the caches. */
  profile: string
  library: Library
  /** Undefined while the user is not connected, when nothing may be contacted. */
  service: () => Service | undefined
  dispatcher: Dispatcher
  emit: Emit
}
