import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Allowance } from '@main/api/schedule/allowance'
import { readLimits } from '@main/api/schedule/headers'
import { createScheduler } from '@main/api/schedule/scheduler'
import { openUseLog } from '@main/api/schedule/use-log'

const spans = [1000, 60_000, 3_600_000, 86_400_000]
const [second, minute, hour, day] = spans
const limits = {
  starter: [3, 15, 300, 3000],
  outscaler: [10, 60, 1000, 10_000],
  agency: [30, 200, 5000, 50_000],
}
const start = Date.UTC(2027, 0, 10, 12)
const folder = mkdtempSync(join(tmpdir(), 'scheduler-'))
let logs = 0

beforeEach(() => void vi.useFakeTimers({ now: start }))
afterEach(() => void vi.useRealTimers())
afterAll(() => rmSync(folder, { recursive: true }))

/** The app as the service sees it. A request arrives after `transit`, and its reply takes `back` more. */
function app(plan, file = join(folder, `${logs++}`), sent = []) {
  const log = openUseLog(file)
  const allowance = new Allowance(log.remembered)
  const life = new AbortController()
  const scheduler = createScheduler({
    allowance,
    now: () => Date.now(),
    onUse: log.addUse,
    onChange: () => log.setPlan(allowance.plan ?? 'starter'),
  })
  const reply = (slot, headers = {}) =>
    scheduler.review(() =>
      allowance.finish(
        slot,
        readLimits({ 'x-quota-daily-limit': `${limits[plan][3]}`, ...headers }, Date.now()),
      ),
    )
  return {
    sent,
    scheduler,
    async ask(
      priority,
      { bucket, transit = 0, back = 0, headers, metered = true, signal = life.signal } = {},
    ) {
      const askedAt = Date.now()
      const slot = await scheduler.admit({ priority, metered, bucket }, signal).catch((error) => error)
      if (slot instanceof Error) return slot
      const request = { priority, bucket, askedAt, sentAt: Date.now(), arrivedAt: Date.now() + transit }
      sent.push(request)
      if (transit + back) setTimeout(() => life.signal.aborted || reply(slot, headers), transit + back)
      else reply(slot, headers)
      return request
    },
    restart(cleanly) {
      if (cleanly) log.compact(allowance.uses)
      life.abort()
      return app(plan, file, sent)
    },
  }
}

function busiest(requests, span) {
  const times = requests.map(({ arrivedAt }) => arrivedAt).sort((a, b) => a - b)
  let first = 0
  return times.reduce((most, time, at) => {
    while (times[first] < time - span) first++
    return Math.max(most, at - first + 1)
  }, 0)
}

const plans = Object.keys(limits)
const step = fc.record({
  priority: fc.constantFrom('user', 'job', 'background'),
  count: fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 120 })),
  bucket: fc.constantFrom(undefined, undefined, undefined, 'ads.save', 'ads.create'),
  transits: fc.array(fc.oneof(fc.nat(50), fc.nat(3900)), { minLength: 1, maxLength: 5 }),
  back: fc.oneof(fc.nat(300), fc.nat(9000)),
  wait: fc.oneof(fc.nat(2 * second), fc.nat(2 * minute), fc.nat(20 * minute)),
  then: fc.constantFrom('carry on', 'carry on', 'quit', 'crash'),
})

test('under any mix of calls, jitter, restarts and crashes, no window of any plan is exceeded', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...plans),
      fc.array(step, { minLength: 3, maxLength: 14 }),
      async (plan, steps) => {
        let running = app(plan)
        for (const { priority, count, bucket, transits, back, wait, then } of steps) {
          for (let each = 0; each < count; each++)
            void running.ask(priority, { bucket, transit: transits[each % transits.length], back })
          await vi.advanceTimersByTimeAsync(wait)
          if (then !== 'carry on') running = running.restart(then === 'quit')
        }
        const { sent } = running.restart()
        vi.clearAllTimers()

        const unasked = sent.filter(({ priority }) => priority !== 'user')
        spans.forEach((span, window) => expect(busiest(sent, span)).toBeLessThanOrEqual(limits[plan][window]))
        expect(busiest(unasked, minute)).toBeLessThanOrEqual(limits[plan][1] * 0.8)
        expect(busiest(unasked, hour)).toBeLessThanOrEqual(limits[plan][2] * 0.8)
        for (const name of ['ads.save', 'ads.create']) {
          const writes = sent.filter(({ bucket }) => bucket === name)
          expect(busiest(writes, second)).toBeLessThanOrEqual(1)
          expect(busiest(writes, minute)).toBeLessThanOrEqual(5)
        }
      },
    ),
    { seed: 2, numRuns: 40 },
  )
})

test('however much other work is waiting, the user’s own call goes at once', async () => {
  const moment = fc.record({ wait: fc.integer({ min: 61 * second, max: 4 * minute }), load: step })
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...plans),
      fc.array(moment, { minLength: 3, maxLength: 10 }),
      async (plan, moments) => {
        let running = app(plan)
        for (const { wait, load } of moments) {
          await vi.advanceTimersByTimeAsync(wait)
          if (load.then !== 'carry on') running = running.restart(load.then === 'quit')
          for (let each = 0; each < load.count; each++)
            void running.ask(each % 2 ? 'job' : 'background', { transit: load.transits[0], back: load.back })
          await vi.advanceTimersByTimeAsync(load.wait % (5 * second))
          const own = running.ask('user')
          await vi.advanceTimersByTimeAsync(0)
          expect(await Promise.race([own, 'still waiting'])).toMatchObject({ sentAt: Date.now() })
        }
        running.restart()
        vi.clearAllTimers()
      },
    ),
    { seed: 3, numRuns: 25 },
  )
})

async function keepAsking(running, priority, options) {
  let outcome
  do outcome = await running.ask(priority, options)
  while (!(outcome instanceof Error))
  return outcome
}

test.each(plans)('background work uses its whole four fifths of a minute and an hour on %s', async (plan) => {
  const running = app(plan)
  void keepAsking(running, 'background', { transit: 80, back: 120 })
  await vi.advanceTimersByTimeAsync(minute)
  expect(running.sent.length).toBe(limits[plan][1] * 0.8)
  await vi.advanceTimersByTimeAsync(hour - minute)
  expect(running.sent.length).toBe(limits[plan][2] * 0.8)
  expect(await running.ask('user')).toMatchObject({ sentAt: Date.now() })
})

test('the day’s window stops background work at nine tenths and a job at the end, and says until when', async () => {
  const running = app('starter')
  const [background, job] = ['background', 'job'].map((priority) => () => keepAsking(running, priority))
  const paused = background()
  await vi.advanceTimersByTimeAsync(12 * hour)
  expect(await paused).toMatchObject({ code: 'quota_reserved', details: { resetsAt: start + day + 1 } })
  expect(running.sent.length).toBe(2700)
  const stopped = job()
  await vi.advanceTimersByTimeAsync(3 * hour)
  expect(await stopped).toMatchObject({ code: 'quota_exceeded', details: { resetsAt: start + day + 1 } })
  expect(running.sent.length).toBe(3000)
})

test('write buckets run side by side at their full rate and hold nothing else up', async () => {
  const running = app('agency')
  await running.ask('user')
  for (const bucket of ['ads.save', 'brands.save'])
    for (let each = 0; each < 9; each++) void running.ask('user', { bucket })
  await vi.advanceTimersByTimeAsync(5 * second)
  expect(running.sent.filter(({ bucket }) => bucket).length).toBe(10)
  expect(await running.ask('background')).toMatchObject({ sentAt: Date.now() })
  expect(running.scheduler.state().heldUntil).toBe(start + minute + 1)
  await vi.advanceTimersByTimeAsync(minute)
  expect(running.scheduler.state().heldUntil).toBeUndefined()
})

test('when room comes, the user goes first, then jobs, and a cancelled call never goes', async () => {
  const running = app('starter')
  const giveUp = new AbortController()
  running.scheduler.review((allowance) => allowance.hold(10 * second))
  const dropped = running.ask('user', { signal: giveUp.signal })
  for (const priority of ['background', 'job', 'user']) void running.ask(priority)
  giveUp.abort()
  await vi.advanceTimersByTimeAsync(minute)
  expect(await dropped).toMatchObject({ code: 'cancelled' })
  expect(running.sent.map(({ priority }) => priority)).toEqual(['user', 'job', 'background'])
})

test('requests made with the same key on another computer are allowed for', async () => {
  const running = app('starter')
  const reset = `${(start + 20 * second) / second}`
  await running.ask('user', {
    headers: { 'x-ratelimit-limit': '15', 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
  })
  const next = running.ask('user')
  await vi.advanceTimersByTimeAsync(minute)
  expect((await next).sentAt).toBe(start + 20 * second + 1)
})

test.each([true, false])(
  'a clock put back four days delays nothing past the window (restart: %s)',
  async (restarts) => {
    let running = app('starter')
    for (let each = 0; each < 15; each++) void running.ask('user')
    await vi.advanceTimersByTimeAsync(10 * second)
    vi.setSystemTime(Date.now() - 4 * day)
    if (restarts) running = running.restart(false)
    const next = running.ask('user')
    await vi.advanceTimersByTimeAsync(minute + 5 * second)
    const { sentAt, askedAt } = await next
    expect(sentAt - askedAt).toBeGreaterThan(50 * second)
  },
)

test('a job resumes at the service’s midnight though the computer’s clock is days out', async () => {
  const running = app('starter')
  const date = new Date(Date.UTC(2027, 0, 14, 23)).toUTCString()
  await running.ask('user', { headers: { date, 'x-quota-daily-remaining': '0' } })
  expect(await running.ask('job')).toMatchObject({
    code: 'quota_exceeded',
    details: { resetsAt: start + hour },
  })
  expect(await running.ask('background', { metered: false })).toMatchObject({ sentAt: start })
  await vi.advanceTimersByTimeAsync(hour)
  expect(await running.ask('job')).toMatchObject({ sentAt: start + hour })
})
