import { setImmediate as breathe } from 'node:timers/promises'
import { AppError } from '@contract/failure'
import { keptJob, type downloadOperations, type DownloadsState } from '@contract/operations/downloads'
import type { Handlers } from '@contract/operations/operation'
import type { Library } from '../library/library'
import { isBulk, type Jobs } from './jobs'
import type { Links } from './links'
import type { PictureCache } from './picture-cache'
import type { Queue, Wanted } from './queue'
import type { Renewal } from './renewal'
import type { Runner } from './runner'
import type { MediaServer } from './serve'
import { workingRoom } from './stalls'
import type { Store } from './store'

interface OperationParts {
  library: Library
  store: Store
  links: Links
  jobs: Jobs
  queue: Queue
  cache: PictureCache
  runner: Runner
  renewal: Renewal
  server: MediaServer
  state: () => DownloadsState
  setVisible: (keys: string[]) => void
  proceed: () => void
  wake: () => void
}

/** Ads queued between two turns of the event loop. */
const slice = 200

export function createOperations(parts: OperationParts): Handlers<typeof downloadOperations> {
  const { library, store, jobs, queue, cache, runner, renewal } = parts
  /** Long lists of wants that are still being queued, so that a cancel reaches their tails too. */
  const arriving = new Set<{ job: string }>()

  function halt(affects: (wanted: Wanted) => boolean): void {
    runner.interrupt(affects)
    renewal.reconsider()
    void runner.sweep()
  }

  function settle(): void {
    parts.proceed()
    if (!store.commit())
      throw new AppError(
        'disk_full',
        'The download list could not be saved. Free some space on this computer, then try again.',
      )
  }

  return {
    async 'downloads.want'({ job, wants }) {
      const arrival = { job }
      arriving.add(arrival)
      jobs.begin(job)
      for (const [index, want] of wants.entries()) {
        if (index % slice === slice - 1) await breathe()
        if (!arriving.has(arrival) || !store.isOpen()) return
        const kept = want.roles.map((role) => library.findFile(want.key, role))
        // So a job that was cancelled has its size again when it is taken up.
        if (isBulk(job) && !jobs.has(job, want.key))
          for (const file of kept) if (file) jobs.addBytes(job, file.size)
        queue.add(job, { ...want, roles: want.roles.filter((_, at) => !kept[at]) })
      }
      arriving.delete(arrival)
      queue.passOn()
      if (job === keptJob) runner.hurry(wants.map(({ key }) => key))
      renewal.lookAgain()
      settle()
    },
    'downloads.drop'({ keys }) {
      const dropped = new Set(keys)
      dropped.forEach(queue.drop)
      halt(({ key }) => dropped.has(key))
      settle()
    },
    'downloads.control'({ job, action }) {
      if (action === 'pause' || action === 'resume') jobs.setPaused(job, action === 'pause')
      if (action === 'retry') queue.retry(job).forEach(parts.links.revive)
      if (action === 'cancel') {
        for (const arrival of arriving) if (arrival.job === job) arriving.delete(arrival)
        queue.cancel(job)
      }
      queue.passOn()
      if (action === 'pause' || action === 'cancel') halt((wanted) => wanted.job === job)
      else parts.wake()
      renewal.lookAgain()
      settle()
    },
    'downloads.state': parts.state,
    'downloads.hasRoom': async () => (await library.freeBytes()) >= workingRoom,
    'downloads.problems': queue.problems,
    'downloads.visible': ({ keys }) => parts.setVisible(keys),
    'previews.store': ({ key, bytes }) => parts.server.storePreview(key, bytes),
    'cache.usage': cache.usage,
    'cache.setLimit'({ bytes }) {
      cache.setLimit(bytes)
      return cache.usage()
    },
    async 'cache.clear'() {
      await cache.clear()
      return cache.usage()
    },
  }
}
