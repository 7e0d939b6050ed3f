import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { format } from 'node:util'
import { app } from 'electron'
import log from 'electron-log/node'
import type { Frame } from './launch'
import { keepSecret, redact } from './redact'

/** Sends main's `console`, the page's errors and anything uncaught to a redacted log that rotates at 1 MB. */
export function startLog({ profile, managed, window }: Frame): void {
  if (managed) keepSecret(managed.key)
  log.transports.file.resolvePathFn = () => join(profile, 'logs', 'main.log')
  log.transports.file.maxSize = 1024 * 1024
  log.transports.console.level = 'warn'
  // Node announces `node:sqlite` as experimental at every start, which would head every report of a fault.
  log.hooks.push((message) => !/ExperimentalWarning: SQLite/.test(String(message.data)) && message)
  log.hooks.push((message) => ({ ...message, data: [redact(format(...(message.data as unknown[])))] }))
  Object.assign(console, log.functions)

  process.on('uncaughtException', (error) => console.error('Uncaught:', error))
  process.on('unhandledRejection', (error) => console.error('Uncaught:', error))
  window.browser.webContents.on('console-message', ({ level, message }) => {
    if (level === 'error') console.error('Page:', message)
  })
  console.info(`Swipekeep ${app.getVersion()} started`)
}

export async function recentLog(lines: number): Promise<string> {
  const text = await readFile(log.transports.file.getFile().path, 'utf8').catch(() => '')
  return text.trimEnd().split('\n').slice(-lines).join('\n')
}
