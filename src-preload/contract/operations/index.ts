import { downloadOperations, type DownloadEvents } from './downloads'
import { exportOperations, type ExportEvents } from './export'
import { libraryOperations, type LibraryEvents } from './library'
import type { InputOf, OutputOf } from './operation'
import { serviceOperations, type ServiceEvents } from './service'
import { sessionOperations, type SessionEvents } from './session'
import { shellOperations, type ShellEvents } from './shell'

/** All that the renderer may ask of main. It types the bridge at both ends, and main validates input against it. */
export const operations = {
  ...sessionOperations,
  ...serviceOperations,
  ...libraryOperations,
  ...downloadOperations,
  ...exportOperations,
  ...shellOperations,
}

export type OperationName = keyof typeof operations
export type Input<Name extends OperationName> = InputOf<(typeof operations)[Name]>
export type Output<Name extends OperationName> = OutputOf<(typeof operations)[Name]>

/** All that main tells the renderer. */
export type Events = SessionEvents &
  ServiceEvents &
  LibraryEvents &
  DownloadEvents &
  ExportEvents &
  ShellEvents
export type EventName = keyof Events
export type Emit = <Name extends EventName>(name: Name, payload: Events[Name]) => void
