import type { Failure } from '@contract/failure'

/** The first wait and the longest, in milliseconds. */
export type Patience = readonly [first: number, longest: number]

/** Makes what has failed wait twice as long each time. */
export class Backoff {
  private readonly waits = new Map<string, { since: number; length: number; failure: Failure }>()

  fail(id: string, failure: Failure, now: number, [first, longest]: Patience): void {
    const before = this.waits.get(id)
    this.waits.set(id, { since: now, length: before ? Math.min(longest, 2 * before.length) : first, failure })
  }

  /** A clock that was set back does not lengthen a wait. */
  holds(id: string, now: number): boolean {
    const wait = this.waits.get(id)
    return wait !== undefined && Math.abs(now - wait.since) < wait.length
  }

  /** Why something is waiting, if anything is. */
  reason(now: number): Failure | undefined {
    return [...this.waits].find(([id]) => this.holds(id, now))?.[1].failure
  }

  forget(id: string): void {
    this.waits.delete(id)
  }

  forgetAll(): void {
    this.waits.clear()
  }
}
