import { folderKinds } from '@contract/records/collections'
import type { Plan } from '@contract/service/limits'

const hour = 60 * 60 * 1000
/** Focusing the window this many times in quick succession still looks around each time. */
const savedRounds = 3
/** An app that has been left alone for an hour looks this many times less often, to spare the day's allowance. */
const idleSlowdown = 4

/** Between two looks at the open folder, and between two in the rotation. Each takes 8% of the hour's allowance. */
function pollGap({ perHour }: Plan): number {
  return Math.max(20_000, hour / (perHour * 0.08))
}

/**
 * When each folder, board and folder list is looked at. The looks are free of charge but count toward the rate limits,
 * so their number depends on the plan and not on how many folders there are.
 */
export class Rota {
  /** Folders, boards and kinds that are to be looked at as soon as may be. */
  readonly due = new Set<string>()
  /** The folder or board on screen. */
  open?: string
  private usedAt = 0
  private readonly lookedAt = new Map<string, number>()
  private rotatedAt = 0
  private listedAt = 0
  private rounds = savedRounds
  private roundAt = 0

  looked(key: string, now: number): void {
    this.due.delete(key)
    this.lookedAt.set(key, now)
  }

  show(key: string | undefined, now: number): void {
    this.open = key
    this.usedAt = now
    this.glance(now, 15_000)
  }

  /** Makes the open folder due, unless it was looked at within `age`. */
  private glance(now: number, age: number): void {
    if (this.open && Math.abs(now - (this.lookedAt.get(this.open) ?? -Infinity)) >= age)
      this.due.add(this.open)
  }

  /** At start, on reconnect and on focus: the open folder, the lists, and the few folders that have waited longest. */
  wake(keys: readonly string[], plan: Plan, now: number): void {
    this.usedAt = now
    this.rounds = Math.min(savedRounds, this.rounds + Math.abs(now - this.roundAt) / (2 * pollGap(plan)))
    this.roundAt = now
    if (this.rounds < 1) return
    this.rounds--
    this.glance(now, 0)
    this.rotate(keys, Math.floor(plan.perMinute / 4), now)
    this.list(now)
  }

  tick(keys: readonly string[], plan: Plan, now: number): void {
    const gap = pollGap(plan) * (Math.abs(now - this.usedAt) > hour ? idleSlowdown : 1)
    this.glance(now, gap)
    if (Math.abs(now - this.rotatedAt) >= gap) this.rotate(keys, 1, now)
    if (Math.abs(now - this.listedAt) >= 4 * gap) this.list(now)
  }

  everything(keys: readonly string[], now: number): void {
    this.rotate(keys, keys.length, now)
    this.glance(now, 0)
    this.list(now)
  }

  private list(now: number): void {
    this.listedAt = now
    for (const kind of folderKinds) this.due.add(kind)
  }

  private rotate(keys: readonly string[], count: number, now: number): void {
    this.rotatedAt = now
    // Nothing is remembered across a restart, so the turn starts anywhere: short sessions still reach every folder.
    const start = Math.floor(now / 1000) % Math.max(1, keys.length)
    const inTurn = [...keys.slice(start), ...keys.slice(0, start)].filter((key) => key !== this.open)
    inTurn.sort((a, b) => (this.lookedAt.get(a) ?? 0) - (this.lookedAt.get(b) ?? 0))
    for (const key of inTurn.slice(0, count)) this.due.add(key)
  }
}
