import type { Engine } from './engine'

export interface CoreCommands {
  'history.undo': () => Promise<string | undefined>
  'history.redo': () => Promise<string | undefined>
  'preferences.set': (key: string, value: unknown) => Promise<void>
  /** Puts off quitting for this long, because a field has text that it will save at a pause in the typing. */
  'edits.expect': (milliseconds: number) => Promise<void>
  /** Unlike `service.cancel`, it also stops a request that is still looking in the cache. */
  'requests.withdraw': (ticket: string) => Promise<void>
}

export function coreCommands({ history, write, caughtUp, withdraw }: Engine): CoreCommands {
  return {
    // An edit shows before it is written, and it is the one that the user means to take back.
    'history.undo': () => caughtUp().then(history.undo),
    'history.redo': () => caughtUp().then(history.redo),
    'preferences.set': (key, value) => write(() => ({ put: { preferences: [{ key, value }] } })),
    'edits.expect': (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    'requests.withdraw': withdraw,
  }
}
