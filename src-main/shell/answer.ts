import { z } from 'zod'
import { AppError, settle } from '@contract/failure'
import { operations, type OperationName } from '@contract/operations'
import type { Handlers } from '@contract/operations/operation'
import type { Backend, Frame } from './launch'
import { refuseUnofferedPaths } from './offered-paths'
import type { RunningSession } from './session'

function isOperation(name: unknown): name is OperationName {
  return typeof name === 'string' && Object.hasOwn(operations, name)
}

function validInput(name: OperationName, input: unknown): unknown {
  const parsed = (operations[name].input as z.ZodType).safeParse(input)
  if (parsed.success) return parsed.data
  throw new AppError('invalid_input', `Swipekeep could not use that. ${z.prettifyError(parsed.error)}`)
}

/** Main's end of the bridge: checks an operation against the table, runs its handler and never throws. */
export function answerWith(
  { window }: Frame,
  session: RunningSession,
  handlers: Handlers<typeof operations>,
): Backend['answer'] {
  const newPage = (): { library?: string; left: PromiseWithResolvers<void> } => ({
    left: Promise.withResolvers(),
  })
  let page = newPage()
  window.browser.webContents.on('did-navigate', () => {
    page.left.resolve()
    page = newPage()
  })

  /**
   * A page belongs to the library that was open when it first asked, and reloads when another opens. What it sends
   * in between must not run, or the demo's edits could land in the user's own library.
   */
  async function admit(name: OperationName): Promise<void> {
    const asking = page
    if (name !== 'session.get' && name.startsWith('session.')) return
    await session.settled()
    asking.library ??= session.workspace().id
    if (name === 'session.get' || asking.library === session.workspace().id) return
    await asking.left.promise
    throw new AppError('cancelled', 'Another library was opened.')
  }

  return (name, input) =>
    settle(async () => {
      if (!isOperation(name)) throw new AppError('invalid_input', 'Swipekeep has no such operation.')
      const valid = validInput(name, input)
      refuseUnofferedPaths(valid)
      await admit(name)
      try {
        return await (handlers[name] as (input: unknown) => unknown)(valid)
      } catch (error) {
        if (!(error instanceof AppError)) console.error(name, error)
        throw error
      }
    })
}
