import type { Outcome } from './failure'
import type { EventName, OperationName } from './operations'

export const invokeChannel = 'invoke'
export const eventChannel = 'event'
export const portChannel = 'port'
export const offerChannel = 'offer'

/** What the preload exposes as `window.swipekeep`. The renderer wraps it with the operation table's types. */
export interface Bridge {
  invoke: (name: OperationName, input: unknown) => Promise<Outcome<unknown>>
  listen: (listener: (name: EventName, payload: unknown) => void) => void
  /** The path of a file that the user dropped on the window. Main reads no path that did not come from here or a dialog. */
  pathOf: (file: File) => string
}
