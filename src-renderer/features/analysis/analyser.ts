import { createBirpc, type BirpcReturn } from 'birpc'
import { overPort } from '@renderer/engine/core/over-port'
import type { Analyser } from './worker'

const releaseAfter = 20_000
/** Far longer than any sound file takes on a slow computer. */
const stuckAfter = 120_000

export class StuckError extends Error {}

let running: { thread: Worker; analyser: BirpcReturn<Analyser> } | undefined
let uses = 0
let releasing: ReturnType<typeof setTimeout> | undefined

function start(): NonNullable<typeof running> {
  const thread = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  return { thread, analyser: createBirpc<Analyser>({}, overPort(thread)) }
}

function release(): void {
  running?.analyser.$close()
  running?.thread.terminate()
  running = undefined
}

/** Runs a job in the worker, which starts when it is needed and gives its memory back soon after. */
export async function withAnalyser<Result>(job: (analyser: Analyser) => Promise<Result>): Promise<Result> {
  clearTimeout(releasing)
  uses++
  const stuck = Promise.withResolvers<never>()
  const patience = setTimeout(() => {
    stuck.reject(new StuckError('The file took too long to read.'))
    release()
  }, stuckAfter)
  try {
    return await Promise.race([stuck.promise, job((running ??= start()).analyser)])
  } finally {
    clearTimeout(patience)
    if (--uses === 0) releasing = setTimeout(release, releaseAfter)
  }
}
