import { once } from 'node:events'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { app } from 'electron'
import { AppError } from '@contract/failure'
import type { DemoOptions } from './demo-process'
import entry from './demo-process?modulePath'
import type { Credentials } from './environment'
import { forkUtility } from './utility'

export interface Demo extends Credentials {
  /** Resolves when its process has gone, whether it was closed or crashed. */
  exited: Promise<void>
  close: () => Promise<void>
}

/** It opens nothing but invented ads on this computer. */
const key = 'swipekeep-demo-key'

/** Runs the sandbox. Its state file remembers its ports, so the links that it gave out last time still work. */
export async function startDemo(folder: string): Promise<Demo> {
  await mkdir(folder, { recursive: true })
  const { process: child, exited } = forkUtility('Swipekeep demo', entry, [])
  child.postMessage({
    mediaFolder: join(app.getAppPath(), 'resources', 'demo'),
    key,
    stateFile: join(folder, 'service.json'),
  } satisfies DemoOptions)

  const [address] = await Promise.race([once(child, 'message') as Promise<[string]>, exited.then(() => [])])
  if (!address)
    throw new AppError('unexpected', 'The demo could not start. Help > Copy Diagnostics has the reason.')

  return {
    address,
    key,
    exited,
    close: () => {
      child.postMessage('close')
      return exited
    },
  }
}
