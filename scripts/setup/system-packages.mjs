import { spawnSync } from 'node:child_process'
import { isRoot, run, stop } from './command.mjs'

/** @typedef {'app' | 'test' | 'bench' | 'package'} Purpose */

const forApp = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'fonts-dejavu-core',
  'fonts-noto-color-emoji',
]
const forTest = [...forApp, 'xvfb', 'xauth', 'dbus', 'gnome-keyring', 'openssl']
const packages = {
  app: forApp,
  test: forTest,
  bench: [...forTest, 'aria2', 'curl', 'zip'],
  package: [...forApp, 'fakeroot'],
}

/**
 * Installs missing Debian packages when root, and otherwise names them in one command to copy.
 * Systems without dpkg are left to their own package manager.
 * @param {Purpose} purpose
 * @returns {void}
 */
export function installSystemPackages(purpose) {
  const listing = spawnSync('dpkg-query', ['-W', '-f=${db:Status-Status} ${Package}\\n'], {
    encoding: 'utf8',
  })
  if (process.platform !== 'linux' || listing.status !== 0) return

  const installed = new Set(listing.stdout.split('\n'))
  // Newer releases add t64 to the names of some libraries.
  const suffix = listing.stdout.includes('t64\n') ? 't64' : ''
  const missing = packages[purpose]
    .map((name) => (['libgtk-3-0', 'libasound2'].includes(name) ? name + suffix : name))
    .filter((name) => !installed.has(`installed ${name}`))
  if (missing.length === 0) return
  if (!isRoot)
    stop(
      `Some system packages are missing. Install them with:\n\n  sudo apt-get install ${missing.join(' ')}\n`,
    )

  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  run(['apt-get', 'update', '-qq'], { env })
  run(['apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...missing], { env })
}
