import { createBirpc } from 'birpc'
import { settle, type Outcome } from '@contract/failure'
import type { EventName, OperationName } from '@contract/operations'
import { createAdmission } from './admission'
import { startParts, type Commands } from './commands'
import { createEngine } from './core/create-engine'
import { linkToMain } from './core/main-link'
import { overPort } from './core/over-port'
import { openDatabase } from './database'

/** What the worker offers the page. */
export interface WorkerSide {
  run: (name: keyof Commands, args: unknown[]) => Promise<Outcome<unknown>>
}

/** What the page offers the worker, which cannot reach the bridge by itself. */
export interface PageSide {
  connect: (to: 'shell.connectEngine' | 'shell.connectIndex') => Promise<MessagePort>
}

interface MainSide {
  invoke: (name: OperationName, input: unknown) => Promise<Outcome<unknown>>
  holdQuit: (held: boolean) => void
}

type Run = (name: keyof Commands, args: unknown[]) => Promise<unknown>

const page = createBirpc<PageSide, WorkerSide>(
  {
    run: (name, args) => settle(async () => (await started)(name, args)),
  },
  overPort(self),
)

async function start(libraryId: string): Promise<Run> {
  const [db, port] = await Promise.all([openDatabase(libraryId), page.connect('shell.connectEngine')])
  const link = linkToMain((name, input) => main.invoke(name, input))
  const main = createBirpc<MainSide, { event: (name: EventName, payload: unknown) => void }>(
    { event: link.deliver },
    overPort(port),
  )

  const engine = await createEngine(db, link, () => page.connect('shell.connectIndex'))
  const commands = startParts(engine)
  engine.caughtUp().catch(console.error)
  const admit = createAdmission(engine, (held) => void main.holdQuit.asEvent(held))
  return (name, args) => admit(name, () => (commands[name] as (...args: unknown[]) => unknown)(...args))
}

// The page names the worker after the library.
const started = start(self.name)
