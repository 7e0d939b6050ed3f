import { z } from 'zod'
import type { LibraryState } from './library'
import { operation } from './operation'

export interface Connection {
  mode: 'account' | 'demo'
  address: string
  /** `memory`: there is no keychain, so the key is forgotten at quit. */
  keyStorage: 'keychain' | 'memory' | 'environment'
}

export interface Session {
  /** Absent until the user connects, and after they disconnect. */
  connection?: Connection
  /** The user has never connected, tried the demo or chosen to go on without either. */
  firstStart: boolean
  /** The address of an account whose key has to be entered again: it was not stored, or cannot be decrypted. */
  keyNeededFor?: string
  /** Whether a key entered now would be stored. */
  hasKeychain: boolean
  /** The demo has a library of its own. The page reloads when the library's id changes. */
  library: LibraryState
  /** Names this computer in the journal. */
  device: string
  version: string
}

const nothing = z.undefined()

export const sessionOperations = {
  'session.get': operation(nothing).gives<Session>(),
  /** Checks the key with the service before anything is stored or replaced. */
  'session.connect': operation(
    z.object({ key: z.string().max(1000), address: z.string().max(2000) }),
  ).gives(),
  /** Forgets the key. The library stays. */
  'session.disconnect': operation(nothing).gives(),
  'session.startDemo': operation(nothing).gives(),
  /** Goes back to the user's own library, and to their account if one is connected. */
  'session.leaveDemo': operation(nothing).gives(),
  /** Leaves the first-start screen without connecting. */
  'session.skip': operation(nothing).gives(),
}

export interface SessionEvents {
  'session.changed': Session
}
