import { failedWith, toFailure, type AppError } from '@contract/failure'
import { priorities, type Priority } from '@contract/operations/service'
import type { Service } from '../api/service'
import { steps } from './queue'
import { askForOne, listByBrand, repeatList, type RenewalParts, type Round } from './renewal-steps'
import { stallFor, type Stall } from './stalls'

export interface Renewal {
  /** More wants need a link. */
  request: () => void
  /** Wants may have changed hands, or come due. */
  lookAgain: () => void
  /** Goes on with whatever may go on. */
  resume: () => void
  /** Withdraws requests that nothing waits for any more. */
  reconsider: () => void
  wake: () => void
  stall: () => Stall | undefined
  close: () => Promise<void>
}

interface RenewalOptions extends RenewalParts {
  service: () => Service | undefined
  mayRun: (priority: Priority) => boolean
  onChange: () => void
}

/** Each priority renews by itself, so that an ad kept by hand never waits behind a rate-limited job. */
interface Lane {
  priority: Priority
  /** False once the lane has found nothing to do, until something changes. */
  worthALook: boolean
  running?: Promise<void>
  stop?: AbortController
  rest?: NodeJS.Timeout
  setbacks: number
  stall?: Stall
}

/** Links expire in crowds. The dearer steps wait until the crowd has not grown for this long. */
const gathering = 200
const longestRest = 15 * 60 * 1000
const sweepSize = 5000

function isRefusal(error: unknown, setbacks: number): boolean {
  if (failedWith(error, 'internal_error', 'no_reply', 'bad_reply')) return setbacks >= 2
  const passing = [
    'quota_exceeded',
    'quota_reserved',
    'rate_limited',
    'service_unavailable',
    'cancelled',
  ] as const
  return !stallFor(error) && !failedWith(error, ...passing, 'invalid_api_key', 'revoked_api_key')
}

function quotaWait({ code, details }: AppError): { stall: Stall; wait: number } {
  const cause =
    code === 'quota_reserved' ? 'The last of your requests are left for you' : 'Your requests are used up'
  const reset = details.quota_type === 'monthly' ? 'on the 1st of the month' : 'at midnight UTC'
  const resetsAt = typeof details.resetsAt === 'number' ? details.resetsAt : Infinity
  return {
    stall: {
      reason: 'quota',
      message: `${cause}. Ads whose links have expired wait for the reset ${reset}.`,
    },
    wait: Math.max(60_000, resetsAt - Date.now() + 1000),
  }
}

export function createRenewal(options: RenewalOptions): Renewal {
  const { renewals, onChange } = options
  const lanes = priorities.map((priority): Lane => ({ priority, worthALook: true, setbacks: 0 }))
  let nextLook: NodeJS.Timeout | undefined
  let crowdGrew = false
  let closed = false

  function rest(lane: Lane, wait: number): void {
    lane.rest = setTimeout(
      () => {
        lane.rest = undefined
        resume()
      },
      Math.min(wait, longestRest),
    )
  }

  function nextStep(lane: Lane): ((round: Round) => Promise<void>) | undefined {
    lane.worthALook = renewals.anyWaiting(lane.priority)
    if (!lane.worthALook) return (lane.stall = undefined)
    if (!options.mayRun(lane.priority)) return undefined
    const list = renewals.listCall(lane.priority)
    if (list) return (round) => repeatList(round, list.id, list.call)
    const [first] = nextLook ? [] : renewals.waiting(lane.priority, 1)
    lane.worthALook = first !== undefined
    if (!first) return undefined
    if (first.step > steps.lists) return (round) => askForOne(round, first)
    const crowd = renewals.waiting(lane.priority, sweepSize).filter(({ step }) => step === steps.lists)
    return (round) => listByBrand(round, crowd)
  }

  async function take(lane: Lane, service: Service, step: (round: Round) => Promise<void>): Promise<void> {
    const { signal } = (lane.stop = new AbortController())
    try {
      await step({
        ...options,
        service,
        options: { priority: lane.priority, purpose: 'renewal', signal },
        isRefusal: (error) => isRefusal(error, lane.setbacks),
      })
      lane.setbacks = 0
      lane.stall = undefined
    } catch (error) {
      if (signal.aborted) return
      const { stall, wait } = failedWith(error, 'quota_exceeded', 'quota_reserved')
        ? quotaWait(error)
        : {
            stall: stallFor(error) ?? ({ reason: 'offline', message: toFailure(error).message } as const),
            wait: Math.min(60_000, 2000 * 2 ** lane.setbacks++),
          }
      lane.stall = stall
      rest(lane, wait)
    }
  }

  function resume(): void {
    const service = options.service()
    if (closed || !service) return
    for (const lane of lanes) {
      const step = lane.worthALook && !lane.running && !lane.rest ? nextStep(lane) : undefined
      if (!step) continue
      lane.running = take(lane, service, step).then(() => {
        lane.running = lane.stop = undefined
        onChange()
      })
    }
  }

  function lookAgain(): void {
    for (const lane of lanes) lane.worthALook = true
  }

  function lookSoon(): void {
    nextLook ??= setTimeout(() => {
      nextLook = undefined
      if (crowdGrew) lookSoon()
      crowdGrew = false
      lookAgain()
      resume()
    }, gathering)
  }

  const isIdle = (lane: Lane): boolean => !renewals.anyWaiting(lane.priority)

  return {
    request() {
      crowdGrew = true
      lookSoon()
    },
    lookAgain,
    resume,
    reconsider() {
      for (const lane of lanes) if (lane.stop && isIdle(lane)) lane.stop.abort()
    },
    wake() {
      for (const lane of lanes) {
        clearTimeout(lane.rest)
        Object.assign(lane, { rest: undefined, worthALook: true })
      }
    },
    stall: () => lanes.find((lane) => lane.stall && !isIdle(lane))?.stall,
    async close() {
      closed = true
      clearTimeout(nextLook)
      for (const lane of lanes) {
        clearTimeout(lane.rest)
        lane.stop?.abort()
      }
      await Promise.all(lanes.flatMap((lane) => lane.running ?? []))
    },
  }
}
