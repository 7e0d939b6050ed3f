import { AppError, failedWith, toFailure, type Failure } from '@contract/failure'
import type { Priority } from '@contract/operations/service'
import { folderKinds } from '@contract/records/collections'
import { memberKey, type Intent } from '@contract/tables/folders'
import { isEmpty } from '../../core/changes'
import { Backoff, type Patience } from './backoff'
import { changeAccount } from './edits'
import type { Line, SyncHost } from './host'
import { bucketOf, isStillWanted, nextWrites } from './outbox'
import { createReader, type Job } from './reader'
import { Rota } from './rota'
import { createSender } from './sender'
import { tidy } from './tidy'

const minute = 60_000
const patience = {
  network: [3000, minute / 2],
  key: [60 * minute, 60 * minute],
  /** A lane waits, or a fault of the whole service would be met once for each change. */
  lane: [3000, 2 * minute],
  /** A job waits longer than its lane, so that one which always fails lets the others by. */
  job: [6000, 30 * minute],
} satisfies Record<string, Patience>
const reading = 'reading'
const tidying = 'tidying'

export interface RunnerState {
  /** The account that the key in use has been seen to belong to. Until then nothing is read or sent. */
  account?: string
  /** Why some work is waiting to be tried again. */
  trouble?: Failure
}

export interface Runner {
  state: () => RunnerState
  /** Starts whatever the ledger calls for. */
  review: () => void
  /**
   * There may be another key now, so whose it is has to be asked again. With `false`, sync stands still.
   * A pause stops all but that question, because a new folder has to know its account.
   */
  restart: (enabled: boolean, paused?: boolean) => void
  /** What an item that the user added is called in that folder now, so that undo finds it. */
  currentName: (folder: string, item: string) => string
  tick: () => void
  /** The window has come forward or the network is back. */
  wake: () => void
  /** Looks at one folder, or at all, whatever has failed or been looked at lately. */
  syncNow: (folder?: string) => void
  setOpen: (folderOrBoard: string | undefined) => void
}

/** Runs sync: one read at a time, and beside it one write for each of the service's buckets. */
export function createRunner(host: SyncHost, onChange: () => void): Runner {
  const { ledger, now } = host
  const rota = new Rota()
  const backoff = new Backoff()
  const sender = createSender(ledger, rota)
  const readsFor = createReader(ledger, rota, sender)
  const lanes = new Map<string, { job: string; ticket: string }>()
  let enabled = false
  let paused = false
  let era = 0
  let account: string | undefined
  let tidied = -1

  const polled = (): string[] =>
    [...ledger.mirrorsOf(account ?? ''), ...ledger.boards.values()]
      .filter((each) => each.account === account)
      .map(({ key }) => key)

  function openLine(priority: Priority, ticket: string): Line {
    const began = era
    // Neither a request nor an answer may cross a change of key: it would belong to another account.
    const check = (): void => {
      if (era !== began) throw new AppError('cancelled', 'Cancelled.')
    }
    return {
      ...host,
      account: account ?? '',
      ask: async (call) => {
        check()
        return host.ask(call, priority, ticket).finally(check)
      },
    }
  }

  async function fail(lane: string, job: Job, line: Line, error: unknown): Promise<void> {
    if (failedWith(error, 'cancelled')) return
    const wait = (id: string, length: Patience): void => backoff.fail(id, toFailure(error), now(), length)
    const isKeyRefused = failedWith(error, 'invalid_api_key', 'revoked_api_key', 'user_not_found')
    if (isKeyRefused || failedWith(error, 'unreachable', 'untrusted_certificate', 'not_connected')) {
      account = undefined
      wait(identification.id, isKeyRefused ? patience.key : patience.network)
    } else if (failedWith(error, 'swipe_not_provisioned')) {
      rota.due.clear()
      await host
        .write(() => changeAccount(ledger, line.account, () => ({ noCollections: true })))
        .catch(() => wait(lane, patience.lane))
    } else {
      wait(job.id, job === identification ? patience.network : patience.job)
      wait(lane, patience.lane)
    }
  }

  function start(lane: string, job: Job, priority: Priority): void {
    const ticket = crypto.randomUUID()
    const line = openLine(priority, ticket)
    lanes.set(lane, { job: job.id, ticket })
    void job
      .run(line)
      .then(
        () => {
          backoff.forget(job.id)
          backoff.forget(lane)
        },
        (error: unknown) => fail(lane, job, line, error),
      )
      .finally(() => {
        lanes.delete(lane)
        review()
      })
  }

  const identification: Job = {
    id: 'account',
    run: async ({ ask, write }) => {
      const began = era
      const { userId } = await ask({ endpoint: 'account.me', params: {} })
      await write(() => {
        const last = ledger.lastAccount()
        if (last?.key === userId) return {}
        const connectedAt = Math.max(now(), (last?.connectedAt ?? 0) + 1)
        return {
          put: { syncAccounts: [{ caps: {}, ...ledger.syncAccounts.get(userId), key: userId, connectedAt }] },
        }
      })
      if (era !== began) return
      account = userId
      backoff.forgetAll()
      rota.wake(polled(), host.plan(), now())
    },
  }

  const isOpen = (lane: string): boolean => !lanes.has(lane) && !backoff.holds(lane, now())

  function startWrites(owner: string): void {
    const read = lanes.get(reading)?.job ?? ''
    const listed = folderKinds.filter((kind) => read === kind || ledger.boards.has(read))
    const closed = new Set(
      listed.flatMap((kind) => [bucketOf({ kind }, 'create'), bucketOf({ kind }, 'delete')]),
    )
    const isFree = ({ key }: Intent, bucket: string): boolean =>
      isOpen(bucket) &&
      !closed.has(bucket) &&
      !sender.sending.has(key) &&
      !backoff.holds(`send ${key}`, now())

    for (const [bucket, write] of nextWrites(ledger, owner, now(), isFree)) {
      const { intent, mirror } = write
      const isCurrent = (): boolean =>
        ledger.intents.get(intent.key) === intent &&
        ledger.mirrors.get(mirror.key) === mirror &&
        isStillWanted(ledger, write)
      start(bucket, { id: `send ${intent.key}`, run: (line) => sender.send(line, write, isCurrent) }, 'job')
    }
  }

  function startRead(): void {
    if (!isOpen(reading)) return
    for (const job of account === undefined ? [identification] : readsFor(account))
      if (!backoff.holds(job.id, now())) return start(reading, job, 'background')
  }

  function review(): void {
    if (tidied !== ledger.version && isOpen(tidying)) {
      if (isEmpty(tidy(ledger))) tidied = ledger.version
      else start(tidying, { id: tidying, run: ({ write }) => write(() => tidy(ledger)) }, 'background')
    }
    for (const [bucket, write] of sender.underWay)
      if (!isStillWanted(ledger, write)) host.cancel(lanes.get(bucket)?.ticket ?? '')
    if (enabled && !lanes.has(tidying) && (!paused || account === undefined)) {
      startRead()
      if (account !== undefined) startWrites(account)
    }
    onChange()
  }

  return {
    review,
    state: () => ({ account, trouble: backoff.reason(now()) }),
    currentName: (folder, item) => sender.renamed.get(memberKey(folder, item)) ?? item,
    restart: (wanted, pause = false) => {
      era++
      enabled = wanted
      paused = pause
      account = undefined
      backoff.forgetAll()
      for (const { ticket } of lanes.values()) host.cancel(ticket)
      review()
    },
    tick: () => {
      if (account !== undefined) rota.tick(polled(), host.plan(), now())
      review()
    },
    wake: () => {
      backoff.forget(identification.id)
      if (account !== undefined) rota.wake(polled(), host.plan(), now())
      review()
    },
    syncNow: (folder) => {
      backoff.forgetAll()
      if (folder === undefined) rota.everything([...ledger.mirrors.keys(), ...ledger.boards.keys()], now())
      else rota.due.add(folder)
      review()
    },
    setOpen: (key) => {
      rota.show(key, now())
      review()
    },
  }
}
