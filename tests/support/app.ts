// Launches the built app in real Electron.
//
//   test('…', async ({ launch }) => {
//     const running = await launch({ service: { url, key } })
//     await running.page.getByRole(…)
//     await running.quit()
//     const again = await launch()   // the same home, so the same library
//   })
import { once } from 'node:events'
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import type { Bridge } from '@contract/bridge'
import { unwrap, type Outcome } from '@contract/failure'
import type { Input, OperationName, Output } from '@contract/operations'

export { expect }

export interface LaunchOptions {
  /** Connects through the environment, with no first-start screen. */
  service?: { url: string; key: string }
  /** Starts in demo mode. It replaces the settings, so give it only to a home's first launch. */
  demo?: boolean
  /** Another home than the test's own. */
  home?: string
  env?: Record<string, string>
  args?: string[]
}

type Asked<Name extends OperationName> = undefined extends Input<Name> ? [Name] : [Name, Input<Name>]

export interface Running {
  app: ElectronApplication
  page: Page
  /** Holds `profile` and `library`. */
  home: string
  /** Calls main as the page would, and throws its failure. */
  invoke: <Name extends OperationName>(...asked: Asked<Name>) => Promise<Output<Name>>
  /** The same, but gives the failure. */
  attempt: <Name extends OperationName>(...asked: Asked<Name>) => Promise<Outcome<Output<Name>>>
  /** Native open and save dialogs answer with these paths from now on. With none, they are cancelled. */
  choose: (...paths: string[]) => Promise<void>
  quit: () => Promise<void>
  /** Ends the app with no warning, as a power cut would. */
  kill: () => Promise<void>
  /** Uncaught errors of the page so far. The test fails unless this is empty at its end. */
  errors: string[]
}

/** How to start the app on a home, for Playwright or for a plain `spawn`. */
export function appCommand(home: string, { service, env, args = [] }: LaunchOptions = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(SWIPEKEEP_|ELECTRON_RUN)/.test(name))
  return {
    executablePath: process.env.ELECTRON_EXEC_PATH!,
    args: [
      resolve(import.meta.dirname, '../..'),
      // Tests stay out of the keychain of whoever runs them.
      ...['--password-store=basic', '--use-mock-keychain'],
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...args,
    ],
    env: {
      ...(Object.fromEntries(inherited) as Record<string, string>),
      // Far from UTC, so that a timestamp read as local time shows.
      TZ: 'America/Los_Angeles',
      SWIPEKEEP_HOME: home,
      ...(service && { SWIPEKEEP_API_URL: service.url, SWIPEKEEP_API_KEY: service.key }),
      ...env,
    },
  }
}

async function launchApp(home: string, options: LaunchOptions): Promise<Running> {
  if (options.demo) {
    await mkdir(join(home, 'profile'), { recursive: true })
    await writeFile(join(home, 'profile', 'settings.json'), JSON.stringify({ welcomed: true, demo: true }))
  }
  // With no scheme of Playwright's, the page follows the app's own theme.
  const app = await _electron.launch({ ...appCommand(home, options), colorScheme: null, timeout: 90_000 })
  const child = app.process()
  const exited = once(child, 'exit')
  const page = await app.firstWindow({ timeout: 90_000 })
  const errors = (await page.pageErrors()).map((error) => error.stack ?? error.message)
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
  await page.waitForURL('swipekeep://app/**')

  const attempt = (...[name, input]: unknown[]) =>
    page.evaluate(
      ([name, input]) => (window as unknown as { swipekeep: Bridge }).swipekeep.invoke(name, input),
      [name as OperationName, input] as const,
    ) as Promise<Outcome<never>>

  return {
    app,
    page,
    home,
    errors,
    attempt,
    invoke: async (...asked) => unwrap(await attempt(...asked)),
    choose: (...paths) =>
      app.evaluate(({ dialog }, filePaths) => {
        const canceled = filePaths.length === 0
        dialog.showOpenDialog = async () => ({ canceled, filePaths })
        dialog.showSaveDialog = async () => ({ canceled, filePath: filePaths[0] ?? '' })
      }, paths),
    quit: async () => {
      if (child.exitCode === null && child.signalCode === null) await app.close()
      await exited
    },
    kill: async () => {
      // Playwright starts the app as a process group, which takes in its renderer and utility processes.
      process.kill(process.platform === 'win32' ? child.pid! : -child.pid!, 'SIGKILL')
      await exited
    },
  }
}

export const test = base.extend<{ home: string; launch: (options?: LaunchOptions) => Promise<Running> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  home: async ({}, use) => {
    const home = await mkdtemp(join(tmpdir(), 'swipekeep-'))
    await use(home)
    await rm(home, { recursive: true, force: true, maxRetries: 5 })
  },
  launch: async ({ home }, use, testInfo) => {
    const launched: Running[] = []
    await use(async (options = {}) => {
      const running = await launchApp(options.home ?? home, options)
      launched.push(running)
      return running
    })
    for (const running of launched) await running.quit()

    const log = await readFile(join(home, 'profile', 'logs', 'main.log'), 'utf8').catch(() => '')
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach('main.log', { body: log })
    const inMain = log.split('\n').filter((line) => /\] +Uncaught:/.test(line))
    expect([...launched.flatMap((running) => running.errors), ...inMain], 'uncaught errors').toEqual([])
  },
})
