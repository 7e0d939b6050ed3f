import type { AppError } from '@contract/failure'
import type { Priority } from '@contract/operations/service'
import type { PlanName } from '@contract/service/limits'
import { serviceError } from '../errors'
import type { Limits } from './headers'
import { dayUsedUp, nextReset, periods, quotaRefusal, quotaReserved, type Quotas } from './quota'
import {
  day,
  hour,
  minute,
  planWithQuota,
  roomAt,
  second,
  windowsOf,
  windowWithLimit,
  writeWindows,
  type Use,
} from './windows'

/**
 * The service counts a request when it arrives, at some moment between our sending it and its reply. So a request is
 * taken to have arrived with its reply, or this long after it left if the reply is slower. Jitter then cannot crowd
 * two windows' requests into one.
 */
export const longestTransit = 4 * second

export interface Wish {
  priority: Priority
  metered: boolean
  bucket?: string
}

/** A request that has been allowed and has not been answered yet. */
export interface Slot {
  use: Use
  sentAt: number
  metered: boolean
}

export interface Remembered {
  uses: Use[]
  plan?: PlanName
}

/** What the account may still ask, and when. It only decides: it has no timer, network or disk. */
export class Allowance {
  /** In order of time. */
  uses: Use[]
  quotas: Quotas = {}
  private planByQuota?: PlanName
  private planByRate?: PlanName
  private quotasLearnedAt = -Infinity
  private skew = 0
  private readonly open = new Set<Slot>()
  /** Until when the service has told us to wait: by write bucket, or under `undefined` for every call. */
  private readonly holds = new Map<string | undefined, number>()
  private now: number

  constructor(private readonly remembered: Remembered) {
    this.uses = remembered.uses.toSorted(byTime)
    this.now = (this.uses.at(-1)?.at ?? 0) - longestTransit
  }

  /** A quota can be set apart from its plan, so the rate limit is the better witness. */
  get plan(): PlanName | undefined {
    return this.planByRate ?? this.planByQuota ?? this.remembered.plan
  }

  /** Every other method works at the time last given here. */
  advanceTo(now: number): void {
    if (now < this.now) this.setBack(this.now - now)
    this.now = now
    const firstRecent = this.uses.findIndex(({ at }) => at >= now - day)
    this.uses.splice(0, firstRecent < 0 ? this.uses.length : firstRecent)
    for (const period of periods) {
      const { limit, resetsAt } = this.quotas[period] ?? {}
      if (limit !== undefined && resetsAt !== undefined && resetsAt <= now)
        this.quotas[period] = {
          limit,
          remaining: limit,
          overrun: 0,
          resetsAt: nextReset(period, now, this.skew),
        }
    }
  }

  /** When the call may go, or why it should not wait at all. */
  decide({ priority, metered, bucket }: Wish): number | AppError {
    const underWay = [...this.open].filter((slot) => slot.metered).length
    const refusal = metered && quotaRefusal(this.quotas, priority, underWay)
    if (refusal) return refusal

    const ownAt = roomAt(this.uses, windowsOf(this.plan ?? 'starter', priority))
    const heldTo = Math.max(this.holds.get(undefined) ?? 0, this.holds.get(bucket) ?? 0)
    const at = Math.max(ownAt, heldTo, bucket ? roomAt(this.usesOf(bucket), writeWindows) : 0)
    // Only the day's window takes longer than this to clear, and nobody should be left waiting for it unawares.
    if (at <= this.now + hour + minute) return at
    if (at > ownAt) return serviceError('rate_limited', { resetsAt: at })
    return priority === 'background' ? quotaReserved('daily', at) : dayUsedUp(at)
  }

  take({ metered, bucket }: Wish): Slot {
    const slot = { use: { at: this.now + longestTransit, bucket }, sentAt: this.now, metered }
    this.uses.push(slot.use)
    this.open.add(slot)
    return slot
  }

  /** The request never left this computer. */
  giveBack(slot: Slot): void {
    this.open.delete(slot)
    this.uses = this.uses.filter((use) => use !== slot.use)
  }

  /** The request is over. With no `limits` there was no reply, and it may yet arrive and be charged. */
  finish(slot: Slot, limits?: Limits): void {
    this.open.delete(slot)
    if (!limits) {
      for (const quota of slot.metered ? Object.values(this.quotas) : [])
        quota.remaining = Math.max(0, quota.remaining - 1)
      return
    }
    slot.use.at = Math.min(slot.use.at, this.now)
    this.learnRate(limits.rate, slot.sentAt)
    this.uses.sort(byTime)
    this.skew = limits.skew
    this.learnQuotas(limits.quotas, slot.sentAt)
  }

  hold(milliseconds: number, bucket?: string): void {
    const until = this.now + Math.min(milliseconds, day)
    this.holds.set(bucket, Math.max(this.holds.get(bucket) ?? 0, until))
  }

  /** `askedAt` is when the request that brought these figures was sent. */
  learnQuotas(stated: Partial<Limits['quotas']>, askedAt: number): void {
    if (stated.daily?.limit !== undefined) this.planByQuota = planWithQuota(stated.daily.limit)
    // Replies overtake each other, so only a request sent after the last figures came may raise them.
    const isLatest = askedAt > this.quotasLearnedAt
    for (const period of periods) {
      const known = this.quotas[period]
      const { limit = known?.limit, remaining, overrun } = stated[period] ?? {}
      if (limit === undefined || remaining === undefined) continue
      this.quotasLearnedAt = this.now
      this.quotas[period] = {
        limit,
        remaining: isLatest || known?.limit !== limit ? remaining : Math.min(remaining, known.remaining),
        overrun: overrun ?? (remaining > 0 ? 0 : (known?.overrun ?? 0)),
        resetsAt: nextReset(period, this.now, this.skew),
      }
    }
  }

  /** The key may be in use elsewhere too. What the service has counted and we have not is added to our own use. */
  private learnRate({ limit, remaining, resetsAt = Infinity }: Limits['rate'], sentAt: number): void {
    const window = windowWithLimit(limit)
    if (!window) return
    this.planByRate = window.plan
    if (remaining === undefined) return
    const own = this.uses.filter(({ at }) => at >= sentAt - window.span).length
    const at = Math.min(this.now, Math.max(resetsAt, this.now + 1) - window.span)
    for (let counted = own; counted < window.limit - remaining; counted++) this.uses.push({ at })
  }

  private usesOf(bucket: string): Use[] {
    const recent = this.uses.findLastIndex(({ at }) => at < this.now - minute) + 1
    return this.uses.slice(recent).filter((use) => use.bucket === bucket)
  }

  /** The computer's clock was put back. Everything keeps its age, or we would wait for the clock to catch up. */
  private setBack(by: number): void {
    for (const use of this.uses) use.at -= by
    for (const slot of this.open) slot.sentAt -= by
    for (const quota of Object.values(this.quotas)) quota.resetsAt -= by
    for (const [bucket, until] of this.holds) this.holds.set(bucket, until - by)
    this.quotasLearnedAt -= by
    this.skew += by
  }
}

const byTime = (a: Use, b: Use): number => a.at - b.at
