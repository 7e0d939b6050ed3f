/** Makes what has failed wait twice as long each time. */
export class Backoff {
  private readonly waits = new Map<string, { since: number; length: number }>()

  fail(id: string, now: number, longest: number): void {
    const length = Math.min(longest, 2 * (this.waits.get(id)?.length ?? 1500))
    this.waits.set(id, { since: now, length })
  }

  /** A clock that was set back does not lengthen a wait. */
  holds(id: string, now: number): boolean {
    const wait = this.waits.get(id)
    return wait !== undefined && Math.abs(now - wait.since) < wait.length
  }

  forget(id: string): void {
    this.waits.delete(id)
  }

  forgetAll(): void {
    this.waits.clear()
  }
}
