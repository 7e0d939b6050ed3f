import { z } from 'zod'
import type { LibraryState, Progress } from './library'
import { operation } from './operation'

export interface Connection {
  mode: 'account' | 'demo'
  address: string
  /** `memory`: there is no keychain, so the key is forgotten at quit. */
  keyStorage: 'keychain' | 'memory' | 'environment'
}

export const themes = ['system', 'light', 'dark'] as const
export type Theme = (typeof themes)[number]

export interface Session {
  /** Absent until the user connects, and after they disconnect. */
  connection?: Connection
  /** Another whenever the key may have changed. */
  serviceId?: string
  /** The user has never connected, tried the demo or chosen to go on without either. */
  firstStart: boolean
  /** The address of an account whose key has to be entered again: it was not stored, or cannot be decrypted. */
  keyNeededFor?: string
  /** Whether a key entered now would be stored. */
  hasKeychain: boolean
  /** The demo has a library of its own. The page reloads when `libraryId` changes. */
  library: LibraryState
  /** The library's id, even while it is unavailable. Once it changes, main answers only `session.*` until a reload. */
  libraryId: string
  /** Names this computer in the journal. */
  device: string
  version: string
  /** The page sees the result as `prefers-color-scheme`. */
  theme: Theme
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
  'session.setTheme': operation(z.object({ theme: z.enum(themes) })).gives(),
  /**
   * Asks for a folder, and opens the library in it or starts a new one there. This is also how a library is found
   * again at another path. The one that was open is left as it is. Gives false when the user cancels.
   */
  'session.chooseLibrary': operation(z.object({ to: z.enum(['open', 'create']) })).gives<boolean>(),
  /**
   * Asks for a folder and moves the library there. Until it ends, main answers only `session.*` other than `get`.
   * Gives nothing when the user picks no folder. `leftBehind` is the old folder, if it could not be removed.
   */
  'session.moveLibrary': operation(nothing).gives<{ folder: string; leftBehind?: string } | undefined>(),
  /** The move fails as `cancelled`, and the library stays where it was. */
  'session.cancelMove': operation(nothing).gives(),
  /** Looks again at once, and fails with the reason if the library is still unavailable. */
  'session.retryLibrary': operation(nothing).gives(),
  'session.revealLibrary': operation(nothing).gives(),
  /** Asks which files, or which folders, to import. Gives none when the user cancels. */
  'session.pickFiles': operation(z.object({ folders: z.boolean().optional() })).gives<string[]>(),
}

export interface SessionEvents {
  'session.changed': Session
  'session.moving': Progress
}
