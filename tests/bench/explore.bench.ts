// How soon a search's cards are on screen: from the cache, and from the last byte of a fresh reply of 100 rows.
// The baseline is the same wait for as many plain cards put straight into the page: what any web page would take.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Page } from '@playwright/test'
import { expect, test } from '../support/app'
import { exploring } from '../support/explore'
import { meteredCount, startTestSandbox, type Sandbox } from '../support/sandbox'

const rounds = 11
const targets = { cached: 50, fresh: 100 }

/** Passes requests on to the sandbox, and notes when the last search was answered. */
async function startRelay(sandbox: Sandbox) {
  const relay = { url: '', repliedAt: 0, close: () => server.close() }
  const server = createServer(async ({ url = '', headers }, response) => {
    const reply = await sandbox.fetch(url, { headers: { 'X-API-Key': String(headers['x-api-key']) } })
    const body = Buffer.from(await reply.arrayBuffer())
    if (url.includes('/search')) relay.repliedAt = Date.now()
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  relay.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return relay
}

/** Goes to a route, or with none draws plain cards. It ends once a frame with the new cards' text has been painted. */
function show(page: Page, path?: string) {
  return page.evaluate(async (path) => {
    const frame = () => new Promise(requestAnimationFrame)
    const keys = () =>
      [...document.querySelectorAll<HTMLElement>('[data-ad]:has(.headline)')]
        .map(({ dataset }) => dataset.ad)
        .join()
    const before = keys()
    const plain = Object.assign(document.createElement('div'), {
      style:
        'position: fixed; inset: 0; display: grid; grid-template-columns: repeat(4, 1fr); background: white',
    })

    const startedAt = Date.now()
    if (path) location.hash = path
    else {
      for (const { textContent } of document.querySelectorAll('[data-ad]'))
        plain.append(Object.assign(document.createElement('p'), { textContent }))
      document.body.append(plain)
    }
    do await frame()
    while (path && ['', before].includes(keys()))
    await new Promise((resolve) => setTimeout(resolve))
    const paintedAt = Date.now()
    plain.remove()
    return { startedAt, paintedAt }
  }, path)
}

const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1]!

test('a cached page and a fresh page reach the screen', async ({ launch }) => {
  const sandbox = await startTestSandbox({ brands: 300, ads: 30_000 })
  const relay = await startRelay(sandbox)
  const { page } = await launch({ service: { url: relay.url, key: sandbox.key } })
  const { cards, open } = exploring(page, sandbox)
  // Pictures of the page before are still arriving until then, and a person reads a page for longer.
  const settle = () => page.waitForTimeout(1000)
  const paths = Array.from({ length: rounds }, (_, round) => `/explore?on=meta&sort_by=scaler&seed=${round}`)
  const times = { baseline: [] as number[], fresh: [] as number[], cached: [] as number[] }

  await open('/explore')
  await expect(cards.first()).toContainText(/\w/)
  for (const path of paths) {
    await settle()
    const { paintedAt } = await show(page, path)
    times.fresh.push(paintedAt - relay.repliedAt)
  }

  const spent = meteredCount(sandbox)
  for (const path of paths)
    for (const [name, to] of [['cached', path], ['baseline']] as const) {
      await settle()
      const { startedAt, paintedAt } = await show(page, to)
      times[name].push(paintedAt - startedAt)
    }
  expect(meteredCount(sandbox)).toBe(spent)
  relay.close()
  await sandbox.close()

  const baseline = median(times.baseline)
  console.table(
    Object.entries(targets).map(([name, target]) => {
      const taken = times[name as keyof typeof targets]
      return {
        page: name,
        'median ms': median(taken),
        'slowest ms': Math.max(...taken),
        'target ms': target,
        met: median(taken) <= target,
        'baseline ms': baseline,
        'times baseline': Number((median(taken) / baseline).toFixed(1)),
      }
    }),
  )
})
