import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createService } from '@main/api/client'
import { createDispatcher } from '@main/api/network'
import { startTestSandbox, testKey } from '../../support/sandbox'

/** A real client of `address`, closed when the test ends. `ask` rejects; `failure` gives the rejection. */
export function connect(
  address,
  {
    key = testKey,
    profile = temporaryFolder(),
    dispatcher = createDispatcher({ resolveProxy: async () => 'DIRECT' }),
    linked = [],
    onLinks = (links, call) => void linked.push({ links, call }),
  } = {},
) {
  const states = []
  const service = createService({
    address,
    key,
    dispatcher,
    profile,
    onLinks,
    onState: (state) => states.push(state),
  })
  onTestFinished(async () => {
    await service.close()
    await dispatcher.destroy()
  })
  const ask = (endpoint, params = {}, options = {}) =>
    service.call({ endpoint, params }, { priority: 'user', purpose: 'search', ...options })
  const failure = (...call) =>
    ask(...call).then(
      () => 'no failure',
      (error) => error,
    )
  return { service, ask, failure, linked, states, profile }
}

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'api-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

export async function connectToSandbox(options = {}) {
  const sandbox = await startTestSandbox({ brands: 12, ads: 400, ...options })
  onTestFinished(() => sandbox.close())
  const sent = (endpoint) => sandbox.requests.filter((request) => request.endpoint === endpoint)
  return { sandbox, sent, ...connect(sandbox.url) }
}

/** For answers that the sandbox never gives. */
export async function serve(answer) {
  const requests = []
  const server = createServer((request, reply) => answer(request, reply, requests.push(request)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections()
  })
  return { url: `http://127.0.0.1:${server.address().port}`, requests, server }
}
