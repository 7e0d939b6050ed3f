import { failedWith } from '@contract/failure'
import { adsLeft, type DownloadsState } from '@contract/operations/downloads'
import type { AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import type { Batch, Task } from '@renderer/engine/study/analysis'
import { StuckError, withAnalyser } from './analyser'

export interface Surroundings {
  /** When the user last pressed, typed or scrolled, by `performance.now()`. */
  lastInput: () => number
  downloads: () => DownloadsState
  awaitingText: () => readonly AdKey[]
}

/**
 * How long the user must have been still. A fingerprint is over in a frame or two, so it fits between two clicks.
 * Reading text takes a core for about a second.
 */
const quiet = { short: 400, long: 3000 }
/** A batch of known files costs only writes, which would otherwise follow each other with no gap. */
const restFactor = 2

const pause = (milliseconds: number): Promise<void> => new Promise((done) => setTimeout(done, milliseconds))

export function isDownloading({ stalled, jobs }: DownloadsState): boolean {
  return !stalled && Object.values(jobs).some((job) => !job.paused && adsLeft(job) > 0)
}

function analyse({ kind }: Batch, { file }: Task): Promise<string[] | undefined> {
  return withAnalyser((analyser) => analyser[kind](file)).catch((error: unknown) => {
    if (error instanceof StuckError) return []
    throw error
  })
}

/** Works until nothing is left or downloads begin, and stands still whenever the user is doing something. */
async function work({ lastInput, downloads, awaitingText }: Surroundings): Promise<void> {
  const untilQuiet = (span: number): number => lastInput() + span - performance.now()
  async function quietFor(span: number): Promise<void> {
    while (untilQuiet(span) > 0) await pause(untilQuiet(span))
  }

  /** It gives up on a batch for downloads, and for ads that the user has begun to wait for. */
  async function mayStart({ kind, awaited }: Batch, awaitedBefore: readonly AdKey[]): Promise<boolean> {
    const overtaken = (): boolean =>
      isDownloading(downloads()) || (!awaited && awaitingText().some((ad) => !awaitedBefore.includes(ad)))
    const span = kind === 'screenText' && !awaited ? quiet.long : quiet.short
    while (untilQuiet(span) > 0 && !overtaken()) await pause(Math.min(quiet.short, untilQuiet(span)))
    return !overtaken()
  }

  for (;;) {
    await quietFor(quiet.short)
    if (isDownloading(downloads())) return
    const awaited = awaitingText()
    const batch = await engine('analysis.next', awaited)
    if (!batch) return
    const notStarted = [...batch.tasks]
    const byHash = new Map<string, string[] | undefined>()
    for (const task of batch.tasks) {
      task.found ??= byHash.get(task.file.hash)
      if (!task.found && !(await mayStart(batch, awaited))) break
      byHash.set(task.file.hash, (task.found ??= await analyse(batch, task)))
      notStarted.shift()
    }
    // Storing makes the open search run again, so it waits for the same stillness.
    await mayStart(batch, awaited)
    const began = performance.now()
    await engine('analysis.finish', batch, notStarted)
    if (!document.hidden) await pause(Math.min(1000, (performance.now() - began) * restFactor))
  }
}

/** Gives the function to call on each tick of the clock. After a fault it rests, and longer each time. */
export function backgroundAnalysis(surroundings: Surroundings): () => void {
  let working = false
  let restUntil = 0
  let rest = 60_000
  return () => {
    if (working || performance.now() < restUntil) return
    working = true
    work(surroundings)
      .catch((error: unknown) => {
        if (!failedWith(error, 'library_unavailable', 'library_read_only', 'disk_full')) console.error(error)
        restUntil = performance.now() + rest
        rest *= 2
      })
      .finally(() => (working = false))
  }
}
