import { app, nativeTheme } from 'electron'
import PQueue from 'p-queue'
import type { Handlers } from '@contract/operations/operation'
import type { Connection, Session, sessionOperations } from '@contract/operations/session'
import type { Service } from '../api/service'
import { openAccount, tidyCredentials } from './account'
import { startDemo, type Demo } from './demo'
import { hasKeychain } from './key-store'
import type { Frame } from './launch'
import { demoFolder, openLibraries } from './libraries'
import { locationHandlers } from './library-location'
import { openServiceLink } from './service-link'
import { openSettings } from './settings'
import type { Workspace } from './workspace'

/** Which library is open and which service is connected. Either can change while the app runs. */
export interface RunningSession {
  describe: () => Session
  service: () => Service | undefined
  workspace: () => Workspace
  /** Resolves when no change of library or service is under way. */
  settled: () => Promise<void>
  /** While it is true the workspace may be closed. */
  isChanging: () => boolean
  handlers: Handlers<typeof sessionOperations>
  close: () => Promise<void>
}

export async function startSession(frame: Frame): Promise<RunningSession> {
  const { profile, window } = frame
  const settings = openSettings(profile)
  const account = openAccount(frame, settings)
  const link = openServiceLink(window.emit, () => workspace().downloads)
  const changes = new PQueue({ concurrency: 1 })
  let demo: Demo | undefined
  let demoCrashes: number[] = []

  // A managed install always starts on its account.
  if (frame.managed) settings.set({ demo: false })
  try {
    if (settings.get().demo) demo = await startDemo(demoFolder(profile))
  } catch (error) {
    // A demo that will not start must not keep the user from their own library.
    console.error(error)
    settings.set({ demo: false })
  }

  const libraries = await openLibraries(frame, {
    settings,
    service: link.service,
    dispatcher: link.dispatcher,
    onState: (state) => {
      const isAnother = state.status !== 'unavailable' && state.id !== workspace().id
      change(() => (isAnother ? libraries.reopen() : undefined)).catch(console.error)
    },
  })
  const { workspace } = libraries

  function connection(): Connection | undefined {
    if (demo) return { mode: 'demo', address: demo.address, keyStorage: 'memory' }
    const held = account.current()
    return held && { mode: 'account', address: held.address, keyStorage: held.keyStorage }
  }

  function describe(): Session {
    const { welcomed, address, device } = settings.get()
    return {
      connection: connection(),
      serviceId: link.service()?.id,
      firstStart: !welcomed && !frame.managed,
      keyNeededFor: connection() ? undefined : address,
      hasKeychain: hasKeychain(),
      library: workspace().library.state(),
      libraryId: workspace().id,
      device,
      version: app.getVersion(),
      theme: nativeTheme.themeSource,
    }
  }

  /** Changes run one at a time, and the page hears of each when it is whole. */
  function change<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return changes.add(async () => {
      try {
        return await work()
      } finally {
        workspace().downloads.wake()
        window.emit('session.changed', describe())
      }
    })
  }

  function connect(): Promise<void> {
    const held = account.current()
    return link.use(demo ? { ...demo, profile: demoFolder(profile) } : held && { ...held, profile })
  }

  /** No client is in use while libraries change over, so the demo's ads and the account's cannot mix. */
  async function goTo(next: Demo | undefined): Promise<void> {
    await link.use(undefined)
    settings.set({ welcomed: true, demo: next !== undefined })
    if (next !== demo) {
      const last = demo
      demo = next
      await libraries.reopen()
      await last?.close()
      reviveOnCrash()
    }
    await connect()
  }

  /** A demo that keeps crashing stays down, and shows as offline until the app is started again. */
  function reviveOnCrash(): void {
    const watched = demo
    async function revive(): Promise<void> {
      if (demo !== watched) return
      demoCrashes = [...demoCrashes.filter((at) => at > Date.now() - 60_000), Date.now()]
      console.error('The demo’s process ended.')
      if (demoCrashes.length > 3) return
      demo = await startDemo(demoFolder(profile))
      reviveOnCrash()
      await connect()
    }
    // A demo is closed only once it is no longer `demo`.
    watched?.exited.then(() => (demo === watched ? change(revive) : undefined)).catch(console.error)
  }

  reviveOnCrash()
  await connect()
  workspace().downloads.wake()

  return {
    describe,
    service: link.service,
    workspace,
    settled: () => changes.onIdle(),
    isChanging: () => changes.pending > 0,
    handlers: {
      ...locationHandlers(frame, { libraries, change, isDemo: () => demo !== undefined }),
      'session.get': describe,
      'session.connect': async (typed) => {
        const credentials = tidyCredentials(typed)
        await link.verify({ ...credentials, profile })
        await change(() => {
          account.keep(credentials)
          return goTo(undefined)
        })
      },
      'session.disconnect': () =>
        change(() => {
          account.forget()
          return goTo(undefined)
        }),
      'session.startDemo': () => change(async () => goTo(demo ?? (await startDemo(demoFolder(profile))))),
      'session.leaveDemo': () => change(() => goTo(undefined)),
      'session.skip': () => change(() => void settings.set({ welcomed: true })),
      'session.setTheme': ({ theme }) => change(() => window.setTheme(theme)),
    },
    close: () =>
      changes.add(async () => {
        const last = demo
        demo = undefined
        await Promise.allSettled([workspace().close(), link.use(undefined), last?.close()])
      }),
  }
}
