import PQueue from 'p-queue'
import { AppError, failedWith, toFailure, type Failure } from '@contract/failure'
import type { Priority } from '@contract/operations/service'
import type { Engine } from '../core/engine'
import { check, type Budget, type CheckHost } from './check'
import { furnishDemo } from './demo'
import { readDigest, summarise } from './digest'
import { dueSubjects } from './schedule'
import { day, hour, watchSettings, watchStatus, type WatchStatus } from './settings'
import { planForgetting, readRows, saveFindings } from './store'
import { readSubjects, type Subject } from './subjects'

export interface Checked {
  /** In words. Empty when there are none. */
  changes: string
  /** The subjects that the requests did not stretch to. */
  unreached: string[]
}

export interface Runner {
  /** Runs the checks that are due, unless some are running. */
  review: () => void
  /** Checks these subjects in at most so many requests, whatever the schedule and budget. */
  checkNow: (keys: string[], requests: number) => Promise<Checked>
  /** Ends the running check after the request that is on the wire. */
  stop: () => void
  /** Forgets why checks had to wait, and looks again. */
  wake: () => void
}

const ticket = 'watch'

/** A request that never left costs nothing, so it is tried again soon. */
function retryAt({ code, details }: Failure, now: number): number {
  if (typeof details.resetsAt === 'number') return Math.min(details.resetsAt, now + day)
  return now + (code === 'unreachable' ? hour / 60 : hour / 2)
}

export function createRunner(engine: Engine): Runner {
  const { db, main } = engine
  const turns = new PQueue({ concurrency: 1 })
  let status: WatchStatus = { spentToday: 0 }
  let countedDay = ''
  let stopped = false

  function publish(change: Partial<WatchStatus>): Promise<void> {
    status = { ...status, ...change }
    return watchStatus.publish(db, status)
  }

  const today = (): string => new Date().toISOString().slice(0, 10)

  async function countSpent(): Promise<void> {
    countedDay = today()
    const spent = await main('service.spent')
    await publish({ spentToday: spent.find((each) => each.day === countedDay)?.requests.watch ?? 0 })
  }

  async function run(subjects: Subject[], priority: Priority, budget: Budget): Promise<Checked> {
    const checking = { done: 0, total: subjects.length, requests: 0 }
    const startedAt = Date.now() - 1
    const host: CheckHost = {
      now: Date.now,
      known: ({ key }) => readRows(db, key),
      ask: async (call) => {
        if (stopped) throw new AppError('cancelled', 'It was stopped.')
        const reply = await engine.ask(call, { priority, purpose: 'watch', ticket })
        checking.requests++
        await publish({ checking, spentToday: status.spentToday + 1 })
        return reply
      },
      save: async (subject, findings) => {
        await saveFindings(engine, subject, findings)
        checking.done++
        await publish({ checking })
      },
    }

    stopped = false
    engine.setBusy('watch', true)
    await publish({ checking, hold: undefined })
    try {
      const unreached = await check(host, subjects, budget)

      await engine.write(async () => planForgetting(db, await db.watches.toArray(), Date.now()))
      const digests = await Promise.all(subjects.map((subject) => readDigest(db, subject, startedAt)))
      return { changes: summarise(digests), unreached: unreached.map(({ key }) => key) }
    } finally {
      engine.setBusy('watch', false)
      await publish({ checking: undefined })
      await countSpent()
    }
  }

  async function runDue(): Promise<void> {
    const { connection, library } = engine.session()
    if (!connection || library.status !== 'open') return
    await engine.caughtUp()
    if (countedDay !== today()) await countSpent()
    const settings = await watchSettings.read(db)
    const wait = (status.hold?.until ?? 0) - Date.now()
    if (settings.paused || (wait > 0 && wait <= day)) return
    if (connection.mode === 'demo') await furnishDemo(engine, (checking) => publish({ checking }))

    const due = dueSubjects(await readSubjects(db), settings, Date.now())
    if (due.length === 0) return status.hold && publish({ hold: undefined })
    await countSpent()
    const { changes: body, unreached } = await run(due, 'background', {
      whole: settings.budget,
      left: settings.budget - status.spentToday,
    })
    if (unreached.length > 0)
      await publish({ hold: { cause: 'budget', until: (Math.floor(Date.now() / day) + 1) * day } })
    if (body && settings.notify)
      await main('shell.notify', { title: 'Changes in what you watch', body, route: '/watch' })
  }

  function holdFor(error: unknown): Promise<void> {
    const cause = toFailure(error)
    if (cause.code === 'unexpected') console.error(error)
    return publish({
      hold: failedWith(error, 'cancelled') ? undefined : { cause, until: retryAt(cause, Date.now()) },
    })
  }

  function review(): void {
    if (turns.size === 0) void turns.add(() => runDue().catch(holdFor))
  }

  function stop(): void {
    stopped = true
    main('service.cancel', { ticket }).catch(console.error)
  }

  return {
    review,
    stop,
    wake: () => void publish({ hold: undefined }).then(review),
    checkNow: (keys, requests) =>
      turns.add(async () => {
        const subjects = (await readSubjects(db)).filter(({ key }) => keys.includes(key))
        return run(subjects, 'job', { left: requests, whole: Infinity })
      }),
  }
}
