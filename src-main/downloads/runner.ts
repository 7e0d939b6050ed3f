import { backgroundJob, keptJob } from '@contract/operations/downloads'
import { carryOut, unfinishedOf, type Attempt, type AttemptParts, type Source } from './attempt'
import { maxConnections, urgency, type Urgency } from './connections'
import { interruption } from './media-error'
import type { Reply } from './media-host'
import { nextMove } from './next-move'
import type { Wanted } from './queue'
import { stagedName, sweepStaging } from './staging'

/** Decides which files are being fetched now. */
export interface Runner {
  /** Starts whatever may start. */
  fill: () => void
  isIdle: () => boolean
  keepReply: (wanted: Wanted, reply: Reply) => void
  /** Treats transfers already under way as ads kept by hand. */
  hurry: (keys: string[]) => void
  interrupt: (affects: (wanted: Wanted) => boolean) => void
  /** Deletes staged files that no want will resume. */
  sweep: () => Promise<void>
  close: () => Promise<void>
}

interface RunnerParts extends AttemptParts {
  visible: () => string[]
  onRenewalNeeded: () => void
  /** Asks for another `fill` soon. */
  onRoom: () => void
}

/** Files that are being flushed hold no connection, but a slow disk must not let them pile up. */
const maxUnderWay = 8 * maxConnections
const maxUrgent = maxConnections

export function createRunner(parts: RunnerParts): Runner {
  const { queue, links, stalls, connections } = parts
  const underWay = new Map<string, Attempt & { ended?: Promise<void> }>()

  function launch(wanted: Wanted, source: Source, level: Urgency): void {
    const name = stagedName(wanted)
    queue.update(wanted, { state: 'active' })
    // An attempt that is still winding down after a cancel leaves the want ready when it ends.
    if (underWay.has(name)) return
    const stop = new AbortController()
    const onDisplaced = 'link' in source ? (): void => stop.abort(interruption) : undefined
    const attempt: Attempt & { ended?: Promise<void> } = {
      wanted,
      source,
      stop,
      claim: { urgency: level, signal: stop.signal, onDisplaced },
      unfinished: 'link' in source ? unfinishedOf(wanted) : undefined,
    }
    underWay.set(name, attempt)
    attempt.ended = carryOut(parts, attempt).finally(() => {
      underWay.delete(name)
      parts.onRoom()
    })
  }

  function start(wanted: Wanted, level: Urgency): void {
    // A crash can come between keeping a file and crossing it off.
    if (parts.library.findFile(wanted.key, wanted.role) && !queue.hasOnlyThumbnail(wanted))
      return queue.finish(wanted)
    const known = links.find(wanted.key, wanted.role, wanted.quality)
    const cached = wanted.role === 'picture' ? parts.cache.find(wanted.key, 'picture') : undefined
    const bestGrade = known?.links.find(({ dead }) => dead !== 'missing')?.grade ?? 0
    if (cached && cached.grade >= Math.max(1, bestGrade)) return launch(wanted, { cached }, level)
    const move = nextMove(wanted, known)
    if (move.to === 'fetch') return launch(wanted, { link: move.link }, level)
    if (move.to === 'defer') queue.defer(wanted)
    else if (move.to === 'fail') queue.fail(wanted, move.message)
    else {
      queue.update(wanted, { state: 'renew', step: move.step })
      parts.onRenewalNeeded()
    }
    if (move.to === 'fail' && wanted.partial) void sweep()
  }

  function startSome(level: Urgency, places: number, pick: (count: number) => Wanted[]): void {
    const count = Math.min(places, Math.min(maxUnderWay, stalls.allowance()) - underWay.size)
    const picked = count > 0 ? pick(count) : []
    for (const wanted of picked) start(wanted, level)
    // Some may have needed no connection.
    if (picked.length > 0) parts.onRoom()
  }

  function placesFor(level: Urgency): number {
    return maxUrgent - underWay.values().reduce((sum, { claim }) => sum + Number(claim.urgency <= level), 0)
  }

  async function sweep(): Promise<void> {
    const resumable = (name: string): boolean => underWay.has(name) || begun.has(name)
    const begun = new Set([...queue.begun().map(stagedName), ...underWay.keys()])
    if (parts.library.state().status === 'open') await sweepStaging(parts.library.stagingFolder(), resumable)
  }

  function interrupt(affects: (wanted: Wanted) => boolean): void {
    for (const { wanted, stop } of underWay.values()) if (affects(wanted)) stop.abort(interruption)
  }

  return {
    fill() {
      const jobs = parts.jobs.running().filter((job) => job !== backgroundJob || stalls.backgroundMayRun())
      if (jobs.length === 0) return
      const visible = parts.visible()
      if (jobs.includes(keptJob))
        startSome(urgency.awaited, placesFor(urgency.awaited), (count) => queue.next([keptJob], count))
      if (visible.length > 0)
        startSome(urgency.shown, placesFor(urgency.shown), (count) => queue.nextAmong(visible, jobs, count))
      startSome(urgency.queued, connections.spare(), (count) => queue.next(jobs, count))
    },
    isIdle: () => underWay.size === 0,
    keepReply: (wanted, reply) => launch(wanted, { reply }, urgency.shown),
    hurry(keys) {
      const hurried = new Set(keys)
      for (const { wanted, claim } of underWay.values())
        if (hurried.has(wanted.key)) claim.urgency = urgency.awaited
    },
    interrupt,
    sweep,
    async close() {
      interrupt(() => true)
      await Promise.all(underWay.values().flatMap(({ ended }) => (ended ? [ended] : [])))
    },
  }
}
