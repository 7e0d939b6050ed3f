import { statSync } from 'node:fs'
import { join } from 'node:path'
import { root, run } from './command.mjs'

/**
 * Installs the locked packages, unless npm has done so since the lock file last changed.
 * @returns {void}
 */
export function installDependencies() {
  /** @type {(path: string) => number} */
  const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0
  // npm writes its two lock files moments apart.
  if (changedAt('node_modules/.package-lock.json') + 5000 > changedAt('package-lock.json')) return

  // Through a shell, because npm is a batch file on Windows. `--global=false` is for a global install from git.
  run(['npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'], {
    shell: true,
  })
}
