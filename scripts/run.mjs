// Every npm task that needs Electron starts here, so that a fresh clone sets itself up. It is plain JavaScript
// because it runs on Node 20 before anything is installed.
import { electronFlags, run, stop } from './setup/command.mjs'
import { installDependencies } from './setup/dependencies.mjs'
import { installElectron } from './setup/electron.mjs'
import { installSystemPackages } from './setup/system-packages.mjs'

const [task = '', ...args] = process.argv.slice(2)
const node = process.execPath
const electronVite = [node, 'node_modules/electron-vite/bin/electron-vite.js']
const tsx = 'node_modules/tsx/dist/cli.mjs'

/**
 * Gives the path of Electron, once the system has what the purpose needs.
 * @param {import('./setup/system-packages.mjs').Purpose} purpose
 * @returns {string}
 */
function setUp(purpose) {
  installSystemPackages(purpose)
  return installElectron()
}

/** @returns {void} */
function build() {
  run([...electronVite, 'build', '--logLevel', 'warn'])
}

/**
 * Runs on Electron's own Node, which is the runtime that ships.
 * @returns {void}
 */
function vitest() {
  run([setUp('test'), 'node_modules/vitest/vitest.mjs', 'run', ...args], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  })
}

/**
 * @param {'e2e' | 'installed' | 'soak' | 'pictures' | 'bench'} project
 * @returns {void}
 */
function playwright(project) {
  setUp(project === 'bench' ? 'bench' : 'test')
  if (project !== 'installed') build()
  const display = process.platform === 'linux' ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24'] : []
  run([...display, node, 'node_modules/@playwright/test/cli.js', 'test', `--project=${project}`, ...args])
}

/** @type {Record<string, () => unknown>} */
const tasks = {
  setup: () => setUp('test'),
  build,
  start() {
    const electron = setUp('app')
    build()
    run([electron, '.', ...electronFlags, ...args])
  },
  dev() {
    setUp('app')
    run([...electronVite, 'dev', '--watch', '--', ...electronFlags, ...args])
  },
  test() {
    vitest()
    playwright('e2e')
  },
  'test:unit': vitest,
  'test:e2e': () => playwright('e2e'),
  'test:installed': () => playwright('installed'),
  'test:soak': () => playwright('soak'),
  pictures: () => playwright('pictures'),
  bench: () => playwright('bench'),
  package() {
    setUp('package')
    build()
    run([node, tsx, 'scripts/package.ts'])
  },
  tool: () => run([setUp('app'), tsx, ...args], { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } }),
}

const chosen = tasks[task] ?? stop(`Unknown task "${task}". Choose one of: ${Object.keys(tasks).join(', ')}.`)
installDependencies()
chosen()
