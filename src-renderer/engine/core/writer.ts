import PQueue from 'p-queue'
import { failedWith } from '@contract/failure'
import type { Change, Cursor } from '@contract/journal'
import type { Database } from '../database'
import { combine, invert, isEmpty } from './changes'
import type { Engine, Plan } from './engine'
import { follow, type Following } from './follower'
import type { History, Step } from './history'
import type { MainLink } from './main-link'

type Writer = Pick<Engine, 'write' | 'append' | 'edit' | 'caughtUp' | 'isRebuilding' | 'onApplied'>

/** A write that takes longer than this is waiting for something, such as a bulk edit. */
const longWait = 500

/**
 * Turns plans into journal entries one at a time. Every plan sees all entries before it. `onWaiting` tells when
 * closing the window would drop one.
 */
export function createWriter(
  db: Database,
  { main, onMain }: MainLink,
  history: History,
  onWaiting: (waiting: boolean) => void,
): Writer {
  const turns = new PQueue({ concurrency: 1 })
  const listeners: Following['applied'][] = []
  const firstRead = Promise.withResolvers<undefined>()
  let rebuilding = false

  /** A bulk edit of its own can take several pages too, and is no rebuild. */
  async function catchUp({ ownEntry = false } = {}): Promise<Cursor> {
    try {
      return await follow(db, main, {
        read: ({ reset, behind }) => {
          rebuilding ||= behind && (reset || !ownEntry)
          firstRead.resolve(undefined)
        },
        applied: (change, reset) => listeners.forEach((listener) => listener(change, reset)),
      })
    } finally {
      rebuilding = false
      firstRead.resolve(undefined)
    }
  }
  async function caughtUp(): Promise<void> {
    await turns.add(() => catchUp())
  }

  /** Says whether there was anything to write. A plan whose journal has been replaced meanwhile is made once more. */
  async function carryOut(plan: Plan, isLastTry = false): Promise<boolean> {
    const plannedAt = await catchUp()
    const change = combine((await plan()) ?? {})
    if (isEmpty(change)) return false
    try {
      await main('journal.append', { ...change, plannedAt })
      return true
    } catch (error) {
      if (isLastTry || !failedWith(error, 'cancelled')) throw error
      return carryOut(plan, true)
    }
  }

  function write(plan: Plan, onDisk?: () => void): Promise<void> {
    const slow = setTimeout(() => onWaiting(true), longWait)
    const written = turns.add(async () => {
      if (!(await carryOut(plan))) return
      onDisk?.()
      await catchUp({ ownEntry: true })
    })
    return written.finally(() => clearTimeout(slow))
  }

  function append(plan: Plan): Promise<void> {
    return new Promise((resolve, reject) => void write(plan, resolve).then(resolve, reject))
  }

  async function writeUndoably(
    label: string,
    plan: Plan,
    save: Engine['write'] = write,
  ): Promise<Step & { changed: boolean }> {
    let inverse: Change = {}
    await save(async () => {
      const change = await plan()
      inverse = await invert(db, change ?? {})
      return change
    })
    return { label, changed: !isEmpty(inverse), undo: () => writeUndoably(label, () => inverse, append) }
  }

  turns.on('idle', () => onWaiting(false))

  // A turn that is already waiting will catch up by itself.
  onMain('journal.grew', () => {
    if (turns.size === 0) caughtUp().catch(console.error)
  })

  return {
    write,
    append,
    caughtUp,
    isRebuilding: () => firstRead.promise.then(() => rebuilding),
    edit: async (label, plan) => {
      const step = await writeUndoably(label, plan)
      if (step.changed) history.record(step)
    },
    onApplied: (listener) => listeners.push(listener),
  }
}
