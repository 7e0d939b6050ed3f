import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, run } from './command.mjs'

/**
 * Installs the locked packages unless node_modules already holds exactly those.
 * @returns {void}
 */
export function installDependencies() {
  const stamp = join(root, 'node_modules', '.installed-lock')
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return

  // Through a shell, because npm is a batch file on Windows.
  run(['npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'], {
    shell: true,
  })
  writeFileSync(stamp, lock)
}
