import { AppError, failedWith } from '@contract/failure'
import type { AdKey } from '@contract/records/ad'
import { callKey } from '@contract/service/call-key'
import type { Engine } from '../core/engine'
import { signal } from '../core/signal'
import type { Database } from '../database'
import { readAds } from '../library/read'
import { storedTranscript } from '../library/transcript-cache'
import { fetchTranscript } from '../library/transcripts'

export interface TranscriptPlan {
  /** One request each. */
  ask: AdKey[]
  /** Videos whose transcript is here, or comes free with their files. */
  have: number
  /** Videos of which the service has said that it has none. */
  none: number
}

export interface TranscriptTally {
  found: number
  missing: number
}

/** How many ads the running batch has asked about. */
export const transcriptProgress = signal<number | undefined>('transcripts')

export interface TranscriptBatchCommands {
  'transcripts.plan': (keys: readonly AdKey[]) => Promise<TranscriptPlan>
  /** Ends early when it is cancelled. What came before a failure is kept. */
  'transcripts.fetchAll': (keys: readonly AdKey[]) => Promise<TranscriptTally>
  'transcripts.cancel': () => Promise<void>
}

/** The service may have made one since. */
const askAgainAfter = 30 * 24 * 3_600_000
const page = 2000

async function planTranscripts(db: Database, keys: readonly AdKey[]): Promise<TranscriptPlan> {
  const plan: TranscriptPlan = { ask: [], have: 0, none: 0 }
  const [stored, cached, missing] = await Promise.all([
    db.transcripts.toCollection().primaryKeys(),
    db.replies.where('key').startsWith('meta.transcript ').primaryKeys(),
    db.missingTranscripts.filter(({ askedAt }) => Date.now() - askedAt < askAgainAfter).primaryKeys(),
  ])
  const known = new Set([...stored, ...cached])
  const none = new Set(missing)
  for (let start = 0; start < keys.length; start += page) {
    const some = keys.slice(start, start + page)
    const [ads, kept] = await Promise.all([readAds(db, some), db.kept.bulkGet(some)])
    for (const [at, ad] of ads.entries()) {
      if (ad?.source !== 'meta' || ad.format !== 'video') continue
      const free = kept[at] !== undefined && ad.offers.includes('transcript')
      if (free || known.has(ad.key) || known.has(callKey(storedTranscript(ad.key)))) plan.have++
      else if (none.has(ad.key)) plan.none++
      else plan.ask.push(ad.key)
    }
  }
  return plan
}

export function transcriptBatchCommands(engine: Engine): TranscriptBatchCommands {
  const { db } = engine
  let running: string | undefined

  async function fetchOne(key: AdKey, ticket: string): Promise<'found' | 'missing'> {
    try {
      await fetchTranscript(engine, key, { priority: 'job', purpose: 'details', ticket })
      return 'found'
    } catch (error) {
      if (!failedWith(error, 'transcript_not_found', 'ad_not_found', 'ad_media_not_video')) throw error
      if (engine.session().library.status === 'open')
        await engine.write(() => ({ put: { missingTranscripts: [{ key, askedAt: Date.now() }] } }))
      return 'missing'
    }
  }

  async function cancel(): Promise<void> {
    const ticket = running
    running = undefined
    if (ticket) await engine.main('service.cancel', { ticket })
  }

  return {
    'transcripts.plan': (keys) => planTranscripts(db, keys),
    'transcripts.cancel': cancel,
    'transcripts.fetchAll': async (keys) => {
      if (running)
        throw new AppError('invalid_input', 'Transcripts are being fetched already. Wait or cancel that.')
      const ticket = (running = crypto.randomUUID())
      const tally: TranscriptTally = { found: 0, missing: 0 }
      engine.setBusy('transcripts', true)
      try {
        for (const key of keys) {
          await transcriptProgress.publish(db, tally.found + tally.missing)
          if (running !== ticket) break
          tally[await fetchOne(key, ticket)]++
        }
      } catch (error) {
        if (!failedWith(error, 'cancelled')) throw error
      } finally {
        if (running === ticket) running = undefined
        engine.setBusy('transcripts', false)
        await transcriptProgress.publish(db, undefined)
      }
      return tally
    },
  }
}
