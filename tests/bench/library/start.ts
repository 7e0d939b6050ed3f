import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { appCommand } from '../../support/app'
import { frameShown, picturesShown } from './in-page'

export interface Start {
  /** Milliseconds from starting the process. */
  time: number
  /** Milliseconds of CPU that all its processes had used by then. */
  cpu: number
  /** Megabytes, summed over its processes, after the rest. */
  memory: number
}

async function probe(home: string, ready: () => Promise<number>, rest: number, app?: string): Promise<Start> {
  const { executablePath, args, env } = appCommand(home, {
    env: { PROBE_READY: `(${ready})()`, PROBE_REST: `${rest}` },
  })
  const began = Date.now()
  const { stdout } = await promisify(execFile)(
    executablePath,
    ['-r', join(import.meta.dirname, 'probe.cjs'), app ?? args[0]!, ...args.slice(1)],
    { env, timeout: 120_000 },
  )
  const { readyAt, cpu, memory } = JSON.parse(/^probe (.*)/m.exec(stdout)![1]!)
  return { time: readyAt - began, cpu, memory }
}

export const startApp = (home: string) => probe(home, picturesShown, 0)
export const startEmpty = (home: string, rest = 0) =>
  probe(home, frameShown, rest, join(import.meta.dirname, 'empty-app'))
