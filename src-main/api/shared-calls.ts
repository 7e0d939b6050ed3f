import { failedWith } from '@contract/failure'
import { priorities, type Priority, type Purpose } from '@contract/operations/service'
import { cancelled } from './errors'
import type { CallOptions } from './service'

/** The options of one call on behalf of all who are waiting for it. */
export interface SharedOptions {
  /** That of the most urgent caller who is still waiting. */
  readonly priority: Priority
  readonly purpose: Purpose
  /** Fires when every caller has given up. */
  readonly signal: AbortSignal
  onWire?: boolean
}

interface Flight {
  shared: SharedOptions
  callers: Set<CallOptions>
  controller: AbortController
  result: Promise<unknown>
}

export type Share = (
  key: string,
  caller: CallOptions,
  run: (options: SharedOptions) => Promise<unknown>,
) => Promise<unknown>

/** Lets callers who ask the same thing at the same time pay for it once. */
export function shareCalls(onCallersChange: () => void): Share {
  const flights = new Map<string, Flight>()

  function start(key: string, first: CallOptions, run: Parameters<Share>[2]): Flight {
    const callers = new Set([first])
    const controller = new AbortController()
    const shared = {
      get priority(): Priority {
        const asked = [...callers].map(({ priority }) => priority)
        return priorities.find((priority) => asked.includes(priority)) ?? first.priority
      },
      purpose: first.purpose,
      signal: controller.signal,
    }
    const flight = { shared, callers, controller, result: run(shared).finally(() => flights.delete(key)) }
    flights.set(key, flight)
    return flight
  }

  const share: Share = (key, options, run) => {
    if (options.signal?.aborted) return Promise.reject(cancelled())
    // An object of its own, as two callers can pass the same options. It reads through to their present priority.
    const caller = Object.create(options) as CallOptions
    const joined = flights.get(key)
    const { shared, callers, controller, result } = joined ?? start(key, caller, run)
    callers.add(caller)
    if (joined) onCallersChange()

    // A call that its callers gave up on may still bring its answer. If it does not, this caller starts again.
    const answer = controller.signal.aborted
      ? result.catch((error: unknown) => {
          if (failedWith(error, 'cancelled')) return share(key, options, run)
          throw error
        })
      : result

    return new Promise((resolve, reject) => {
      const leave = (): void => {
        callers.delete(caller)
        if (callers.size === 0) controller.abort()
        else onCallersChange()
        if (!options.awaitsPaidAnswer || !shared.onWire) reject(cancelled())
      }
      options.signal?.addEventListener('abort', leave)
      void answer.then(resolve, reject).finally(() => options.signal?.removeEventListener('abort', leave))
    })
  }
  return share
}
