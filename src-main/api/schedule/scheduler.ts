import { AppError } from '@contract/failure'
import { priorities, type ServiceState } from '@contract/operations/service'
import { cancelled } from '../errors'
import type { Allowance, Slot, Wish } from './allowance'
import { minute, second, type Use } from './windows'

export interface Scheduler {
  /** Resolves when the call may be sent. Its priority is read afresh at each look, so it can change while it waits. */
  admit: (wish: Wish, signal: AbortSignal) => Promise<Slot>
  /** Looks at the waiting calls again, after `change` has told the allowance something. */
  review: (change?: (allowance: Allowance) => void) => void
  state: () => Omit<ServiceState, 'trouble'>
}

export interface SchedulerOptions {
  allowance: Allowance
  now: () => number
  /** Called before the request is sent, so that a crash cannot forget it. */
  onUse: (use: Use) => void
  onChange: () => void
}

interface Waiting {
  wish: Wish
  answer: (outcome: Slot | AppError) => void
}

export function createScheduler({ allowance, now, onUse, onChange }: SchedulerOptions): Scheduler {
  const queue = new Set<Waiting>()
  let timer: NodeJS.Timeout | undefined
  let heldUntil: number | undefined

  function review(change?: (allowance: Allowance) => void): void {
    const time = now()
    allowance.advanceTo(time)
    change?.(allowance)

    let nextAt = Infinity
    let userAt = Infinity
    for (const priority of priorities) {
      for (const { wish, answer } of queue) {
        if (wish.priority !== priority) continue
        const verdict = allowance.decide(wish)
        if (verdict instanceof AppError) answer(verdict)
        else if (verdict <= time) {
          const slot = allowance.take(wish)
          onUse(slot.use)
          answer(slot)
        } else nextAt = Math.min(nextAt, verdict)
      }
      if (priority === 'user') userAt = nextAt
    }

    // A wait for the one-second window passes before it is worth telling the user about.
    const isNoticeable = userAt < Infinity && (heldUntil !== undefined || userAt > time + 6 * second)
    heldUntil = isNoticeable ? userAt : undefined
    clearTimeout(timer)
    // Timers stand still while the computer sleeps, so a long wait is checked against the clock now and then.
    if (nextAt < Infinity) timer = setTimeout(() => review(), Math.min(nextAt - time, minute))
    onChange()
  }

  function admit(wish: Wish, signal: AbortSignal): Promise<Slot> {
    if (signal.aborted) return Promise.reject(cancelled())
    return new Promise((resolve, reject) => {
      const leave = (): void => review(() => waiting.answer(cancelled()))
      const waiting: Waiting = {
        wish,
        answer: (outcome) => {
          queue.delete(waiting)
          signal.removeEventListener('abort', leave)
          if (outcome instanceof AppError) reject(outcome)
          else resolve(outcome)
        },
      }
      signal.addEventListener('abort', leave)
      queue.add(waiting)
      review()
    })
  }

  return {
    admit,
    review,
    state: () => {
      allowance.advanceTo(now())
      return { plan: allowance.plan, ...structuredClone(allowance.quotas), heldUntil }
    },
  }
}
