import { AppError } from '@contract/failure'
import { readReply } from '@main/api/read/reply'
import { prepare, toHttp, withParams } from '@main/api/request'
import { check, unlimited } from '@renderer/engine/watch/check'
import { compare } from '@renderer/engine/watch/compare'
import { digestOf } from '@renderer/engine/watch/digest'
import { inProcessSandbox, meteredCount } from '../../../support/sandbox'

export const day = 24 * 60 * 60 * 1000

/** Real checks of an in-process sandbox, with the rows held in memory. `tamper` can rewrite a reply on the wire. */
export async function createWatcher(options = {}) {
  const sandbox = inProcessSandbox({ brands: 8, ads: 2400, now: () => Date.UTC(2026, 5, 1, 12), ...options })
  sandbox.behaviour.rateLimits = false
  const headers = { 'X-API-Key': sandbox.key, 'Content-Type': 'application/json' }
  const fields = await (await sandbox.fetch('/v1/facets/fields', { headers })).json()
  const subjects = new Map()
  const rows = new Map()
  const rowsOf = (key) => [...(rows.get(key)?.values() ?? [])]
  let ticks = 0

  const host = {
    now: () => sandbox.now() + ++ticks,
    known: async ({ key }) => rowsOf(key),
    async ask(asked) {
      const resource = asked.endpoint.replace('.search', '_ads')
      const call = prepare(withParams(asked, { fields: (fields.values ?? fields)[resource] }))
      const { method, path, body } = toHttp(call)
      const response = await sandbox.fetch(path, { method, body, headers })
      const reply = await response.json()
      if (!response.ok) throw new AppError(reply.error.code, reply.error.message)
      watcher.tamper?.(reply, call.params)
      return readReply(call, reply, sandbox.now(), new Set()).reply
    },
    async save({ key }, findings) {
      const compared = compare(subjects.get(key), rowsOf(key), findings)
      subjects.set(key, { ...subjects.get(key), state: compared.state })
      rows.set(key, new Map([...(rows.get(key) ?? []), ...compared.rows.map((row) => [row.key, row])]))
      watcher.written += compared.rows.length
    },
  }

  const watcher = {
    sandbox,
    subjects,
    rowsOf,
    tamper: undefined,
    written: 0,
    brands: [...new Set(sandbox.truth().map(({ brandId }) => brandId))].sort(),
    watchBrands(brands) {
      for (const brand of brands)
        subjects.set(brand, { key: brand, name: brand, brand, watches: [{ brand }] })
    },
    watchSearch(key, params, { endpoint = 'meta.search', rolling = [] } = {}) {
      const search = { name: key, call: { endpoint, params }, rolling }
      subjects.set(key, { key, name: key, watches: [{ key, search, addedAt: sandbox.now() }] })
    },
    async check(budget = unlimited) {
      const before = meteredCount(sandbox)
      const unreached = await check(host, [...subjects.values()], budget)
      return { unreached, requests: meteredCount(sandbox) - before }
    },
    digest: (key?) => digestOf(key ? rowsOf(key) : [...subjects.keys()].flatMap(rowsOf), 0),
    ads: (time?) => sandbox.truth(time).filter(({ platform }) => platform === 'meta'),
  }
  return watcher
}

export const keysOf = (rows) => rows.map((row) => row.adKey ?? row.key).sort()
