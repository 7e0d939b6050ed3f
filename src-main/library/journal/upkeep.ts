import type { Access } from '../access'
import { compactJournal, isWorthCompacting } from './compact'

export interface Upkeep {
  compact: () => Promise<void>
  stop: () => Promise<void>
}

const quietMs = 5 * 60_000

/** Compacts when that is worth it and nothing has been written for a while, so that no work meets the rebuild. */
export function startUpkeep(access: Access, profile: string): Upkeep {
  const stopping = new AbortController()
  let running: Promise<void> | undefined
  let lastSeen: string | undefined

  const compact = (): Promise<void> =>
    (running ??= compactJournal(access, profile, stopping.signal).finally(() => (running = undefined)))

  async function compactIfDue(): Promise<void> {
    const due = await access.toWrite((desk) => {
      const quiet = lastSeen === desk.journal.fingerprint
      lastSeen = desk.journal.fingerprint
      return quiet && isWorthCompacting(desk)
    })
    if (due) await compact()
  }

  // A failure leaves the journal as it was, and the next quiet spell tries again.
  const timer = setInterval(() => void compactIfDue().catch(() => undefined), quietMs).unref()

  return {
    compact,
    stop: async () => {
      clearInterval(timer)
      stopping.abort()
      await running?.catch(() => undefined)
    },
  }
}
