import { AppError } from '@contract/failure'
import type { Change } from '@contract/journal'
import { backgroundJob } from '@contract/operations/downloads'
import type { ServiceState } from '@contract/operations/service'
import type { Session } from '@contract/operations/session'
import type { AdKey } from '@contract/records/ad'
import { plans } from '@contract/service/limits'
import { combine } from '../core/changes'
import type { Engine } from '../core/engine'
import { planKeep } from '../library/keep'
import { fetchMedia } from '../library/media'
import type { Links } from './links'
import { syncPaused, syncStatus } from './status'
import { claimMirrors, type Owner } from './sync/edits'
import type { SyncHost } from './sync/host'
import { Ledger, ledgerTables } from './sync/ledger'
import { refile } from './sync/merge'
import { capEpoch } from './sync/obstacles'
import { createRunner, type Runner } from './sync/runner'
import { describeSync } from './sync/standing'

export interface Sync {
  ledger: Ledger
  runner: Runner
  /** Whose a newly synced folder would be, if there can be one. */
  owner: () => Owner | undefined
}

/** Writes an entry of sync's, keeping the ads that it has identified and starting their downloads. */
async function writeKeeping(engine: Engine, plan: () => Change): Promise<void> {
  let added: AdKey[] = []
  await engine.write(async () => {
    const change = plan()
    const ads =
      change.put?.savedItems?.flatMap(({ kind, item }) => (kind === 'ads' && item ? [item] : [])) ?? []
    const keeping = await planKeep(engine.db, [...new Set(ads)], { by: 'itself' })
    added = keeping.added
    return combine(keeping.change, change)
  })
  await fetchMedia(engine, added, backgroundJob)
}

/** Runs sync on the engine, and tells the page how it stands. */
export function startSync(engine: Engine, links: Links): Sync {
  const { db, main, onMain } = engine
  const ledger = new Ledger()
  let session = engine.session()
  let service: ServiceState = {}
  let paused = false
  let loaded = false
  let published = ''

  const host: SyncHost = {
    ledger,
    device: session.device,
    now: () => Date.now(),
    plan: () => plans[service.plan ?? 'starter'],
    write: (plan) =>
      writeKeeping(engine, () => {
        // Until it is loaded again, the ledger is that of another journal.
        if (!loaded) throw new AppError('cancelled', 'Cancelled.')
        return plan()
      }),
    ask: (call, priority, ticket) =>
      engine.ask(call, { priority, purpose: 'sync', ticket, serviceId: session.serviceId }),
    cancel: (ticket) => void main('service.cancel', { ticket }).catch(console.error),
    keptAmong: async (keys) => new Set((await db.kept.bulkGet(keys)).flatMap((row) => row?.key ?? [])),
    mergeAds: links.merge,
  }
  const runner = createRunner(host, publish)
  const restart = (): void =>
    runner.restart(loaded && session.library.status === 'open' && session.connection !== undefined, paused)

  function owner(): Owner | undefined {
    const account = ledger.lastAccount()
    return session.connection && account && !account.noCollections
      ? { account: account.key, device: session.device }
      : undefined
  }

  function publish(): void {
    const { account, trouble } = runner.state()
    const canSync = owner() !== undefined

    const basis = JSON.stringify([ledger.version, account, paused, trouble, canSync, capEpoch(Date.now())])
    if (basis === published) return
    published = basis
    const standing = describeSync(ledger, Date.now())
    const hasWork = standing.mirroring !== undefined || standing.groups.some(({ hold }) => !hold)
    engine.setBusy('sync', hasWork && account !== undefined && !paused && !trouble)
    syncStatus.publish(db, { ...standing, trouble, canSync, revision: ledger.version }).catch(console.error)
  }

  /** Fills the ledger in a turn of its own, so that no entry falls between the reading and the following. */
  async function load(): Promise<void> {
    loaded = false
    runner.restart(false)
    await engine.write(async () => {
      const tables = await Promise.all(
        ledgerTables.map(async (name) => [name, await db.table(name).toArray()]),
      )
      paused = await syncPaused.read(db)
      ledger.clear()
      ledger.apply({ put: Object.fromEntries(tables) as Change['put'] })
      return session.library.status === 'open' ? claimMirrors(ledger, session.device) : {}
    })
    loaded = true
    restart()
  }

  function follow(next: Session): void {
    const before = session
    session = next
    // A copy has the library's id, so the page stays, but another computer may have synced it.
    const isElsewhere = next.library.folder !== before.library.folder
    if (isElsewhere || next.library.status !== before.library.status) load().catch(console.error)
    else if (next.serviceId !== before.serviceId) restart()
  }

  engine.onApplied((change, reset) => {
    // The journal may be a backup now, which lacks rows that the ledger holds.
    if (reset && loaded) load().catch(console.error)
    const version = ledger.version
    ledger.apply(change)
    const back = change.del?.dropped
    if (back && loaded && session.library.status === 'open')
      engine.write(() => refile(ledger, back, Date.now())).catch(console.error)
    const pause = change.put?.preferences?.find(({ key }) => key === syncPaused.key)
    if (pause && pause.value !== paused) {
      paused = !paused
      restart()
    } else if (loaded && ledger.version !== version) runner.review()
  })
  onMain('session.changed', follow)
  onMain('service.changed', (state) => {
    const isBack = service.trouble !== undefined && !state.trouble
    service = state
    if (isBack) runner.wake()
  })
  onMain('clock.ticked', runner.tick)
  onMain('window.focused', runner.wake)
  void main('service.state').then((state) => (service = state))
  load().catch(console.error)

  return { ledger, runner, owner }
}
