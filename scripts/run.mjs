// Every npm task that needs Electron starts here, so that a fresh clone sets itself up. It is plain JavaScript
// because it runs on Node 20 before anything is installed.
import { isRoot, run, stop } from './setup/command.mjs'
import { installDependencies } from './setup/dependencies.mjs'
import { installElectron } from './setup/electron.mjs'
import { installSystemPackages } from './setup/system-packages.mjs'

const [task = '', ...args] = process.argv.slice(2)

installDependencies()
installSystemPackages(task === 'bench' ? 'bench' : task.startsWith('test') ? 'test' : 'app')
const electron = installElectron()

// Chromium refuses to start its sandbox as root.
const electronFlags = isRoot ? ['--no-sandbox'] : []
const electronVite = [process.execPath, 'node_modules/electron-vite/bin/electron-vite.js']

/**
 * Runs a script on Electron's own Node, which is the runtime that ships.
 * @param {string[]} script
 * @returns {void}
 */
function onElectronNode(script) {
  run([electron, ...script], { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } })
}

/**
 * @param {string} project
 * @returns {void}
 */
function playwright(project) {
  const display = process.platform === 'linux' ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24'] : []
  build()
  run([
    ...display,
    process.execPath,
    'node_modules/@playwright/test/cli.js',
    'test',
    `--project=${project}`,
    ...args,
  ])
}

/** @returns {void} */
function build() {
  run([...electronVite, 'build', '--logLevel', 'warn'])
}

/** @returns {void} */
function unitTests() {
  onElectronNode(['node_modules/vitest/vitest.mjs', 'run', ...args])
}

/** @type {Record<string, () => void>} */
const tasks = {
  setup: () => undefined,
  build,
  start: () => {
    build()
    run([electron, '.', ...electronFlags, ...args])
  },
  dev: () => {
    run([...electronVite, 'dev', '--watch', '--', ...electronFlags, ...args])
  },
  test: () => {
    unitTests()
    playwright('e2e')
  },
  'test:unit': unitTests,
  'test:e2e': () => {
    playwright('e2e')
  },
  bench: () => {
    playwright('bench')
  },
  tool: () => {
    onElectronNode(['node_modules/tsx/dist/cli.mjs', ...args])
  },
}

;(tasks[task] ?? stop(`Unknown task "${task}". Choose one of: ${Object.keys(tasks).join(', ')}.`))()
