import { createBirpc, type BirpcReturn } from 'birpc'
import { unwrap } from '@contract/failure'
import type { Commands } from '@renderer/engine/commands'
import { overPort } from '@renderer/engine/core/over-port'
import { openDatabase, type Database } from '@renderer/engine/database'
import type { PageSide, WorkerSide } from '@renderer/engine/worker'
import { openPort } from './main'

let worker: BirpcReturn<WorkerSide, PageSide>

/** The page's read-only view of Dexie. It is open before any view is drawn. */
export let db: Database

export async function startEngine(libraryId: string): Promise<void> {
  const thread = new Worker(new URL('../../engine/worker.ts', import.meta.url), {
    type: 'module',
    name: libraryId,
  })
  worker = createBirpc<WorkerSide, PageSide>({ connect: openPort }, overPort(thread))
  db = await openDatabase(libraryId)
}

/** Runs a command in the engine. It rejects with an `AppError`. Arguments are cloned, so they cannot be Vue proxies. */
export async function engine<Name extends keyof Commands>(
  name: Name,
  ...args: Parameters<Commands[Name]>
): Promise<Awaited<ReturnType<Commands[Name]>>> {
  return unwrap(await worker.run(name, args)) as Awaited<ReturnType<Commands[Name]>>
}
