import { adsLeft, backgroundJob, type DownloadsState } from '@contract/operations/downloads'
import { createConnections } from './connections'
import type { Downloads, DownloadsOptions } from './downloads'
import { createJobs } from './jobs'
import { createLinks } from './links'
import { createMediaHost } from './media-host'
import { createOperations } from './operations'
import { createPictureCache } from './picture-cache'
import { createAnnouncer, createSpeeds } from './progress'
import { createQueue } from './queue'
import { createRenewal } from './renewal'
import { createRenewalQueue } from './renewal-queue'
import { createRunner } from './runner'
import { createMediaServer } from './serve'
import { createStalls } from './stalls'
import { openStore } from './store'

/** Start-up has better things to do. */
const tidyDelay = 20_000
const tidyInterval = 24 * 60 * 60 * 1000
/** Timers stand still while the computer sleeps, so a long wait is checked against the clock this often. */
const longestNap = 10 * 60 * 1000

export function createDownloads({
  profile,
  library,
  service,
  dispatcher,
  emit,
}: DownloadsOptions): Downloads {
  let visibleKeys: string[] = []
  let closed = false
  let turn: NodeJS.Immediate | undefined
  let alarm: { at?: number; timer?: NodeJS.Timeout } = {}
  let tidying = setTimeout(tidy, tidyDelay)

  const store = openStore(profile, () => {
    if (!closed) takeUp()
  })
  const links = createLinks(store)
  const jobs = createJobs(store)
  const queue = createQueue(store, jobs)
  const cache = createPictureCache(store, profile, (key) => library.findFile(key, 'picture') !== undefined)
  const connections = createConnections(proceed)
  const askHost = createMediaHost(dispatcher, service, connections)
  const stalls = createStalls(library, () => service() !== undefined, proceed)
  const speeds = createSpeeds()
  const announcer = createAnnouncer(state, emit)
  const shared = {
    library,
    links,
    jobs,
    queue,
    cache,
    connections,
    askHost,
    emit,
    visible: () => visibleKeys,
  }
  const server = createMediaServer(shared)
  const runner = createRunner({
    ...shared,
    stalls,
    speeds,
    onChange: announcer.soon,
    onRoom: proceed,
    onRenewalNeeded: () => renewal.request(),
  })
  const renewal = createRenewal({
    ...shared,
    renewals: createRenewalQueue(store),
    service,
    rememberLinks,
    keepReply: runner.keepReply,
    // New links are not worth a request while their files could not be stored.
    mayRun: (priority) =>
      (stalls.current()?.reason ?? 'offline') === 'offline' &&
      (priority !== 'background' || stalls.backgroundMayRun()),
    onChange: proceed,
  })

  function state(): DownloadsState {
    const all = jobs.list()
    const busy = all.filter((job) => !job.paused && adsLeft(job) > 0)
    const lowDisk = busy.some(({ id }) => id === backgroundJob) ? stalls.lowDisk() : undefined
    const stalled = busy.length > 0 ? (stalls.current() ?? lowDisk ?? renewal.stall()) : undefined
    return {
      ...(stalled && { stalled }),
      jobs: Object.fromEntries(all.map((job) => [job.id, speeds.progressOf(job)])),
    }
  }

  function setAlarm(): void {
    const at = queue.nextDue()
    if (at === alarm.at) return
    clearTimeout(alarm.timer)
    const ring = (): void => {
      alarm = {}
      queue.releaseDue()
      renewal.lookAgain()
      proceed()
    }
    alarm =
      at === undefined
        ? {}
        : { at, timer: setTimeout(ring, Math.min(longestNap, Math.max(0, at - Date.now()))) }
  }

  /** Every change leads here. However many there were, the queue is looked at once. */
  function proceed(): void {
    if (closed) return
    turn ??= setImmediate(() => {
      turn = undefined
      runner.fill()
      renewal.resume()
      setAlarm()
      if (runner.isIdle()) announcer.now()
      else announcer.soon()
    })
  }

  function rememberLinks(...[seen, call]: Parameters<Downloads['rememberLinks']>): void {
    if (closed) return
    links.remember(seen, call)
    seen.forEach(queue.linksSeen)
    proceed()
  }

  function wake(): void {
    if (closed) return
    stalls.wake()
    renewal.wake()
    queue.release('waiting')
    void runner.sweep()
    proceed()
  }

  /** Recovery is just starting again: whatever was under way is ready once more. */
  function takeUp(): void {
    queue.release('active')
    renewal.lookAgain()
    proceed()
  }

  function tidy(): void {
    const more = links.prune()
    tidying = setTimeout(tidy, more ? 100 : tidyInterval)
    if (!more) void cache.tidy()
  }

  function setVisible(keys: string[]): void {
    visibleKeys = keys
    proceed()
  }

  takeUp()
  wake()
  return {
    operations: createOperations({
      ...shared,
      store,
      runner,
      renewal,
      server,
      state,
      setVisible,
      proceed,
      wake,
    }),
    rememberLinks,
    serve: server.serve,
    wake,
    state,
    async close() {
      if (closed) return
      closed = true
      clearImmediate(turn)
      clearTimeout(alarm.timer)
      clearTimeout(tidying)
      announcer.close()
      await renewal.close()
      await Promise.all([runner.close(), server.close()])
      stalls.close()
      store.close()
    },
  }
}
