import { utilityProcess, type UtilityProcess } from 'electron'

export interface Utility {
  process: UtilityProcess
  exited: Promise<void>
}

/** Starts a process of the app's own, whose errors go to the log. */
export function forkUtility(serviceName: string, entry: string, args: string[]): Utility {
  const child = utilityProcess.fork(entry, args, { serviceName, stdio: ['ignore', 'ignore', 'pipe'] })
  child.stderr?.on('data', (text: Buffer) => console.warn(`${serviceName}:`, text.toString().trimEnd()))
  return { process: child, exited: new Promise((resolve) => child.once('exit', () => resolve())) }
}
