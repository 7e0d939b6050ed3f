import { setTimeout as sleep } from 'node:timers/promises'
import type { Dispatcher } from 'undici'
import { failedWith, type AppError } from '@contract/failure'
import type { Purpose } from '@contract/operations/service'
import { endpoints, type Call, type Endpoint } from '@contract/service/endpoints'
import { badReply, cancelled, readRefusal, serviceError, unconfirmedPurchase } from './errors'
import { networkFailure } from './network'
import { withoutSignedLinks } from './read/signed-links'
import { bucketOf, changesSomething } from './request'
import type { Slot } from './schedule/allowance'
import { readLimits, type Limits } from './schedule/headers'
import { nextReset } from './schedule/quota'
import type { Scheduler } from './schedule/scheduler'
import { second, writeWindows } from './schedule/windows'
import type { ServiceOptions } from './service'
import type { SharedOptions } from './shared-calls'
import { discard, readBody, send } from './transport'

const rateLimitTries = 6
const faultTries = 3

export interface Line extends Pick<ServiceOptions, 'address' | 'key' | 'dispatcher'> {
  scheduler: Scheduler
  closing: AbortSignal
  onSpend: (purpose: Purpose) => void
  /** After each request, with its failure if it had one. */
  onOutcome: (failure?: AppError) => void
}

/** Takes a response that is no refusal. It runs inside the try, so a body that breaks off is asked for again. */
type Accept<Result> = (response: Dispatcher.ResponseData) => Result | Promise<Result>

/** Gets one call answered: waits for its turn, sends it, and tries again where that is safe and can help. */
export async function exchange<Result>(
  line: Line,
  call: Call,
  options: SharedOptions,
  accept: Accept<Result>,
): Promise<Result> {
  const { metered, reply, spendsAiCredits }: Endpoint = endpoints[call.endpoint]
  const signal = AbortSignal.any([options.signal, line.closing])
  const wish = {
    metered,
    bucket: bucketOf(call),
    get priority() {
      return options.priority
    },
  }
  // A request on the wire is paid for. It runs on, so that asking again joins it; only a file's bytes are cut off.
  const sending = { purpose: options.purpose, signal: reply === 'media' ? signal : line.closing }

  for (let limited = 0, faults = 0; ;) {
    const slot = await line.scheduler.admit(wish, signal)
    options.onWire = true
    try {
      const result = await accept(await attempt(line, call, slot, sending, limited))
      line.onOutcome()
      return result
    } catch (cause) {
      options.onWire = false
      const error = sending.signal.aborted ? cancelled() : networkFailure(cause)
      line.onOutcome(error)
      if (error.code === 'rate_limited' && ++limited < rateLimitTries) continue
      if (spendsAiCredits && mayStillRun(error)) throw unconfirmedPurchase(error.details)
      if (changesSomething(call) || !isPassingFault(error) || ++faults >= faultTries) throw error
      const pause =
        (options.priority === 'user' ? 0.3 : 1) * second * 2 ** (faults - 1) * (1 + Math.random() / 2)
      await sleep(pause, undefined, { signal }).catch(() => undefined)
    }
  }
}

/** A gateway answers 502 or 504 for a service that is slow, and the service carries on behind it. */
function mayStillRun({ code, details }: AppError): boolean {
  return code === 'no_reply' || details.status === 502 || details.status === 504
}

function isPassingFault({ code, details }: AppError): boolean {
  return (
    code === 'internal_error' || code === 'service_unavailable' || (code === 'no_reply' && !details.timedOut)
  )
}

/** One request, and the accounting for it. `limited` counts the times that this call has met a rate limit. */
async function attempt(
  line: Line,
  call: Call,
  slot: Slot,
  { purpose, signal }: Pick<SharedOptions, 'purpose' | 'signal'>,
  limited: number,
): Promise<Dispatcher.ResponseData> {
  const { scheduler } = line
  const wasWanted = !signal.aborted
  let response: Dispatcher.ResponseData
  try {
    signal.throwIfAborted()
    response = await send(line, call, signal)
  } catch (error) {
    const mayHaveArrived =
      wasWanted && !failedWith(networkFailure(error), 'unreachable', 'untrusted_certificate')
    if (mayHaveArrived && slot.metered) line.onSpend(purpose)
    scheduler.review((allowance) => (mayHaveArrived ? allowance.finish(slot) : allowance.giveBack(slot)))
    throw error
  }

  const { statusCode: status } = response
  const limits = readLimits(response.headers, Date.now())
  if (limits.charged ?? (slot.metered && status < 400)) line.onSpend(purpose)
  if (status < 400) {
    scheduler.review((allowance) => allowance.finish(slot, limits))
    if (status < 300 || endpoints[call.endpoint].reply === 'media') return response
    discard(response)
    throw badReply({ status })
  }

  const body = await readBody(response, line.key).catch(() => undefined)
  const refusal = readRefusal(status, withoutSignedLinks(body, new Set()))
  throw heed(refusal, { scheduler, slot, limits, limited })
}

/** Tells the scheduler what a refusal means for the calls that are waiting, and adds when it will clear. */
function heed(
  refusal: AppError,
  { scheduler, slot, limits, limited }: { scheduler: Scheduler; slot: Slot; limits: Limits; limited: number },
): AppError {
  const { code, details } = refusal
  const period = details.quota_type === 'monthly' ? 'monthly' : 'daily'
  const stated = limits.retryAfter ?? Number(details.retry_after) * second
  const wait = stated > 0 ? stated : second * 2 ** limited
  // A write that is refused holds up only its own bucket, unless the headers name a window of the whole plan.
  const { limit } = limits.rate
  const isBucketFull = limit === undefined || writeWindows.some((window) => window.limit === limit)

  scheduler.review((allowance) => {
    allowance.finish(slot, limits)
    if (code === 'rate_limited') allowance.hold(wait, isBucketFull ? slot.use.bucket : undefined)
    if (code === 'quota_exceeded') {
      const usedUp = { limit: typeof details.limit === 'number' ? details.limit : undefined, remaining: 0 }
      allowance.learnQuotas({ [period]: usedUp }, slot.sentAt)
    }
  })
  if (code === 'rate_limited') return serviceError(code, { ...details, resetsAt: Date.now() + wait })
  if (code === 'quota_exceeded')
    return serviceError(code, { ...details, resetsAt: nextReset(period, Date.now(), limits.skew) })
  return refusal
}
