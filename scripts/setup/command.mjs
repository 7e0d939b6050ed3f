import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))
export const isRoot = process.getuid?.() === 0
/** Chromium refuses to start its sandbox as root. */
export const electronFlags = isRoot ? ['--no-sandbox'] : []

/**
 * Runs a program in the project's folder and gives its exit status.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {number}
 */
export function attempt([program = '', ...args], options) {
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options }).status ?? 1
}

/**
 * Runs a program and ends this process if it fails.
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(command, options) {
  const status = attempt(command, options)
  if (status !== 0) process.exit(status)
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message)
  process.exit(1)
}
