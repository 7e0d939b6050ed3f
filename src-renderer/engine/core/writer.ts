import PQueue from 'p-queue'
import type { Change } from '@contract/journal'
import type { Database } from '../database'
import { combine, invert, isEmpty } from './changes'
import type { Engine, Plan } from './engine'
import { follow } from './follower'
import type { History, Step } from './history'
import type { MainLink } from './main-link'

type Writer = Pick<Engine, 'write' | 'edit' | 'caughtUp' | 'onApplied'>

/** A write that takes longer than this is waiting for something, such as a rebuild. */
const longWait = 500

/**
 * Turns plans into journal entries one at a time. Every plan sees all entries before it. An edit shows before it is
 * written, so `onWaiting` tells when closing the window would lose one.
 */
export function createWriter(
  db: Database,
  { main, onMain }: MainLink,
  history: History,
  onWaiting: (waiting: boolean) => void,
): Writer {
  const turns = new PQueue({ concurrency: 1 })
  const listeners: ((change: Change) => void)[] = []
  const catchUp = (): Promise<void> =>
    follow(db, main, (change) => listeners.forEach((listener) => listener(change)))
  const caughtUp = (): Promise<void> => turns.add(catchUp)

  function write(plan: Plan): Promise<void> {
    const slow = setTimeout(() => onWaiting(true), longWait)
    const written = turns.add(async () => {
      await catchUp()
      const change = combine((await plan()) ?? {})
      if (isEmpty(change)) return
      await main('journal.append', change)
      await catchUp()
    })
    return written.finally(() => clearTimeout(slow))
  }

  async function writeUndoably(label: string, plan: Plan): Promise<Step & { changed: boolean }> {
    let inverse: Change = {}
    await write(async () => {
      const change = await plan()
      inverse = await invert(db, change ?? {})
      return change
    })
    return { label, changed: !isEmpty(inverse), undo: () => writeUndoably(label, () => inverse) }
  }

  turns.on('idle', () => onWaiting(false))

  // A turn that is already waiting will catch up by itself.
  onMain('journal.grew', () => {
    if (turns.size === 0) caughtUp().catch(console.error)
  })

  return {
    write,
    caughtUp,
    edit: async (label, plan) => {
      const step = await writeUndoably(label, plan)
      if (step.changed) history.record(step)
    },
    onApplied: (listener) => listeners.push(listener),
  }
}
