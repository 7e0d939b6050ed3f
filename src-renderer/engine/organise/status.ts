import { AppError, toFailure, type Failure } from '@contract/failure'
import { isPlatform, type AdKey } from '@contract/records/ad'
import type { Call, ReplyTo } from '@contract/service/endpoints'
import { unaskedRequests } from '@contract/service/limits'
import type { Engine } from '../core/engine'
import { signal } from '../core/signal'
import { readAds } from '../library/read'
import { manyAds } from './edit-ads'
import { askForStatus, type Stale } from './status-route'

export interface StatusReport {
  total: number
  checked: number
  /** Ads whose status is not what it was. */
  changed: number
  /** Ads that the catalogue no longer has. They stay as they are. */
  gone: number
  requests: number
  /** Why it ended early. What was refreshed until then stays. */
  stopped?: Failure
}

export const statusProgress = signal<StatusReport | undefined>('status refresh')

export interface StatusCommands {
  'status.refresh': (keys: readonly AdKey[]) => Promise<StatusReport>
  'status.cancel': () => Promise<void>
}

/** In batches, so that the copy of a whole library is never in memory at once. */
async function readStale({ db }: Engine, keys: AdKey[]): Promise<(Stale & { status?: string })[]> {
  const stale = []
  for (let start = 0; start < keys.length; start += manyAds)
    for (const ad of await readAds(db, keys.slice(start, start + manyAds))) {
      if (!ad || !isPlatform(ad.source)) continue
      const { key, source, id, startedAt, status, brands } = ad
      stale.push({ key, source, id, startedAt, status, brand: brands[0] })
    }
  return stale
}

export function statusCommands(engine: Engine): StatusCommands {
  let running: { ticket: string; cancelled: boolean } | undefined

  async function refresh(keys: readonly AdKey[], run: NonNullable<typeof running>): Promise<StatusReport> {
    const ads = await readStale(engine, [...new Set(keys)])
    const statuses = new Map(ads.map(({ key, status }) => [key, status]))
    const report: StatusReport = { total: ads.length, checked: 0, changed: 0, gone: 0, requests: 0 }
    const priority = ads.length > unaskedRequests ? 'job' : 'user'

    async function ask<Made extends Call>(call: Made): Promise<ReplyTo<Made>> {
      await statusProgress.publish(engine.db, report)
      if (run.cancelled) throw new AppError('cancelled', 'Cancelled.')
      report.requests++
      return engine.ask(call, { priority, purpose: 'details', ticket: run.ticket })
    }

    try {
      await askForStatus(ads, {
        list: ask,
        one: ask,
        answered: (key, fresh) => {
          report.checked++
          if (!fresh) report.gone++
          else if (fresh.status && fresh.status !== statuses.get(key)) report.changed++
        },
      })
      return report
    } catch (error) {
      return { ...report, stopped: toFailure(error) }
    }
  }

  return {
    'status.refresh': async (keys) => {
      if (running)
        throw new AppError('invalid_input', 'Another refresh is still running. Wait for it or cancel it.')
      running = { ticket: crypto.randomUUID(), cancelled: false }
      engine.setBusy('status', true)
      try {
        return await refresh(keys, running)
      } finally {
        running = undefined
        engine.setBusy('status', false)
        await statusProgress.publish(engine.db, undefined)
      }
    },
    'status.cancel': async () => {
      if (!running) return
      running.cancelled = true
      await engine.main('service.cancel', { ticket: running.ticket })
    },
  }
}
