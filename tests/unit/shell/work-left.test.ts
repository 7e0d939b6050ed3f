import { expect, test } from 'vitest'
import { downloadProgress } from '@main/shell/work-left'

const job = (counts) => ({
  done: 0,
  failed: 0,
  deferred: 0,
  bytes: 0,
  bytesPerSecond: 0,
  paused: false,
  ...counts,
})

test('the taskbar shows the running jobs together', () => {
  const jobs = {
    kept: job({ total: 2, done: 1 }),
    background: job({ total: 8, done: 1, failed: 1, deferred: 1 }),
    finished: job({ total: 90, done: 90 }),
  }
  expect(downloadProgress({ jobs })).toBe(0.4)
})

test('paused, stalled or deferred downloads do not keep a closed app running', () => {
  expect(downloadProgress({ jobs: { kept: job({ total: 2, paused: true }) } })).toBeUndefined()
  expect(downloadProgress({ jobs: { kept: job({ total: 2, done: 1, deferred: 1 }) } })).toBeUndefined()
  const stalled = { reason: 'offline', message: '' } as const
  expect(downloadProgress({ stalled, jobs: { kept: job({ total: 2 }) } })).toBeUndefined()
})
