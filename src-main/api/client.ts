import { createHash, randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { AppError, failedWith, toFailure, type Failure } from '@contract/failure'
import type { ServiceState } from '@contract/operations/service'
import type { Account, Usage } from '@contract/records/account'
import { callKey } from '@contract/service/call-key'
import { endpoints, type Call, type ReplyTo } from '@contract/service/endpoints'
import { badReply, serviceError, troubles } from './errors'
import { exchange, type Line } from './exchange'
import { createFieldNames, refusesFields } from './field-names'
import { readReply } from './read/reply'
import { bucketOf, prepare, seeded, withParams } from './request'
import { Allowance } from './schedule/allowance'
import { createScheduler } from './schedule/scheduler'
import { openUseLog } from './schedule/use-log'
import type { Use } from './schedule/windows'
import type { CallOptions, Service, ServiceOptions } from './service'
import { shareCalls, type SharedOptions } from './shared-calls'
import { discard, readBody } from './transport'

export function createService({
  address,
  key,
  dispatcher,
  profile,
  onLinks,
  onState,
}: ServiceOptions): Service {
  const files = join(profile, 'requests', createHash('sha256').update(key).digest('hex').slice(0, 24))
  const log = openUseLog(`${files}.jsonl`)
  const allowance = new Allowance(log.remembered)
  allowance.advanceTo(Date.now())
  log.compact(allowance.uses)

  const closing = new AbortController()
  const mediaHosts = new Set<string>()
  const underWay = new Set<Promise<unknown>>()
  let trouble: Failure | undefined
  let hasAskedQuota = false
  let writesDone = 0
  let usesLogged = 0
  let published = '{}'

  const scheduler = createScheduler({
    allowance,
    now: () => Date.now(),
    onUse: remember,
    onChange: publish,
  })
  const share = shareCalls(() => scheduler.review())
  const fieldNames = createFieldNames(
    `${files}.fields.json`,
    async (options) =>
      (await call({ endpoint: 'facets.get', params: { name: 'fields' } }, options)).byResource,
  )
  const line: Line = {
    address,
    key,
    dispatcher,
    scheduler,
    closing: closing.signal,
    onSpend: (purpose) => log.addSpend(purpose, Date.now()),
    onOutcome: (failure) => {
      if (failedWith(failure, 'cancelled', 'no_reply')) return
      trouble = failedWith(failure, ...troubles) ? toFailure(failure) : undefined
      publish()
    },
  }

  const state = (): ServiceState => ({ ...scheduler.state(), trouble })

  /** The app can stay open for weeks, so the log is also tidied as it grows. */
  function remember(use: Use): void {
    if (++usesLogged % 5000 === 0) log.compact(allowance.uses)
    else log.addUse(use)
  }

  function publish(): void {
    const current = state()
    const text = JSON.stringify(current)
    if (text === published || closing.signal.aborted) return
    published = text
    if (current.plan) log.setPlan(current.plan)
    onState(current)
  }

  /** Work that may not enter overrun cannot start before the quota is known. Any reply tells it, and this one is free. */
  async function learnQuotaFor(made: Call, options: CallOptions): Promise<void> {
    if (hasAskedQuota || allowance.quotas.daily) return
    if (options.priority === 'user' || !endpoints[made.endpoint].metered) return
    await call({ endpoint: 'account.me', params: {} }, options).catch((error: unknown) => {
      if (!failedWith(error, 'user_not_found', 'refused')) throw error
    })
    hasAskedQuota = true
  }

  function learnFrom({ endpoint }: Call, reply: unknown, askedAt: number): void {
    if (endpoint === 'account.usage') scheduler.review(() => allowance.learnQuotas(reply as Usage, askedAt))
    if (endpoint === 'account.me')
      scheduler.review(() =>
        allowance.learnQuotas({ daily: { limit: (reply as Account).dailyLimit } }, askedAt),
      )
  }

  async function fetchBody(made: Call, options: SharedOptions): Promise<unknown> {
    const ask = (sent: Call): Promise<unknown> =>
      exchange(line, sent, options, (response) => readBody(response, key))
    const fields = await fieldNames.wantedBy(made, options)
    await learnQuotaFor(made, options)
    if (!fields) return ask(made)
    try {
      return await ask(withParams(made, { fields }))
    } catch (error) {
      if (!refusesFields(error)) throw error
      fieldNames.refusedBy(made)
      return ask(made)
    }
  }

  async function answer(made: Call, options: SharedOptions): Promise<unknown> {
    const askedAt = Date.now()
    const body = await fetchBody(made, options).finally(() => (writesDone += bucketOf(made) ? 1 : 0))
    const { reply, links } = readReply(made, body, Date.now(), mediaHosts)
    learnFrom(made, reply, askedAt)
    if (links.length) {
      const seed = endpoints[made.endpoint].reply.endsWith('Sample') && (reply as { seed?: string }).seed
      try {
        onLinks(links, seed ? withParams(made, { seed }) : made)
      } catch (error) {
        // The rows are paid for, and worth showing without their pictures, as on a full disk.
        console.error('The media links could not be stored.', error)
      }
    }
    return reply
  }

  /** Writes are never shared, and a folder that was asked for before a write is no answer to a question after it. */
  function sharingKey(made: Call): string {
    if (bucketOf(made)) return randomUUID()
    return endpoints[made.endpoint].path.startsWith('/v1/swipe/')
      ? `${writesDone} ${callKey(made)}`
      : callKey(made)
  }

  function track<Result>(work: Promise<Result>): Promise<Result> {
    underWay.add(work)
    return work.finally(() => underWay.delete(work))
  }

  function check(asked: Call): Call {
    // Such a key cannot be put in a header, and the service has issued none.
    if (!/^[!-~]+$/.test(key)) throw serviceError('invalid_api_key')
    return prepare(asked)
  }

  async function call<Made extends Call>(asked: Made, options: CallOptions): Promise<ReplyTo<Made>> {
    if (endpoints[asked.endpoint].reply === 'media')
      throw new AppError('invalid_input', 'Pictures and videos are fetched by keeping their ad.')
    const made = check(asked)
    return (await share(sharingKey(made), options, (shared) =>
      track(answer(seeded(made), shared)),
    )) as ReplyTo<Made>
  }

  const download: Service['download'] = async (asked, options) => {
    const made = check(asked)
    await learnQuotaFor(made, options)
    const signal = options.signal ?? closing.signal
    return exchange(line, made, { ...options, signal }, (response) => {
      if (response.statusCode < 300) return { response }
      discard(response)
      const { location } = response.headers
      const link = typeof location === 'string' && URL.parse(location, address)?.href
      if (!link) throw badReply({ status: response.statusCode })
      return { link }
    })
  }

  return {
    id: randomUUID(),
    address,
    call,
    download: (asked, options) => track(download(asked, options)),
    state,
    spent: log.spent,
    close: async () => {
      closing.abort()
      await Promise.allSettled(underWay)
      log.compact(allowance.uses)
    },
  }
}
