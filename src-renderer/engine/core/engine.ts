import type { Change } from '@contract/journal'
import type { Priority, Purpose } from '@contract/operations/service'
import type { Session } from '@contract/operations/session'
import type { Ad } from '@contract/records/ad'
import type { Call, ReplyTo } from '@contract/service/endpoints'
import type { Database } from '../database'
import type { Following } from './follower'
import type { History } from './history'
import type { MainLink } from './main-link'

export interface AskOptions {
  priority: Priority
  purpose: Purpose
  /** Lets `service.cancel` withdraw the call. */
  ticket?: string
  /** Makes it a call for this connection only. */
  serviceId?: string
}

/** Reads Dexie and says what to change. No other write runs meanwhile, so it must not call the service or `write`. */
export type Plan = () => Promise<Change | undefined> | Change | undefined

/** What every part of the engine is built on. */
export interface Engine extends MainLink {
  db: Database
  session: () => Session
  history: History
  /** Calls the service. Any ads in the reply are in Dexie by the time it resolves. */
  ask: <Made extends Call>(call: Made, options: AskOptions) => Promise<ReplyTo<Made>>
  /** Cancels the calls with this ticket that have not been sent, and any that are made with it later. */
  withdraw: (ticket: string) => Promise<void>
  /** Turns a plan into one journal entry, and resolves when that is on disk and in Dexie. */
  write: (plan: Plan) => Promise<void>
  /** A `write` that resolves once it is on disk, for when nothing reads it back. Dexie is slow to take many rows. */
  append: (plan: Plan) => Promise<void>
  /** A `write` that the user can undo. The label names it: "Tag 3 ads". */
  edit: (label: string, plan: Plan) => Promise<void>
  /** Resolves once Dexie has caught up with the journal. Work that starts by itself waits for this. */
  caughtUp: () => Promise<void>
  /** Whether Dexie is being filled from a long journal, for which every write waits. It answers at once. */
  isRebuilding: () => Promise<boolean>
  /** Told of each stretch of the journal as it reaches Dexie, whoever wrote it. After a `reset` it starts anew. */
  onApplied: (listener: Following['applied']) => void
  /** Told of ads as the service describes them, after they are merged into the search cache. */
  onSeen: (listener: (ads: Ad[]) => Promise<void>) => void
  /** While any part is busy, closing the window only hides it. */
  setBusy: (part: string, busy: boolean) => void
  /** Opens a direct port to the text index. */
  connectIndex: () => Promise<MessagePort>
}
