import { AppError } from '@contract/failure'
import type { Session } from '@contract/operations/session'
import type { Ad } from '@contract/records/ad'
import { mergeAds } from '@contract/records/merge'
import type { Call, ReplyTo } from '@contract/service/endpoints'
import type { Database } from '../database'
import type { AskOptions, Engine } from './engine'
import { createHistory } from './history'
import type { MainLink } from './main-link'
import { createWriter } from './writer'

function adsIn(reply: unknown): Ad[] {
  if (typeof reply !== 'object' || reply === null) return []
  if ('offers' in reply && 'seenAt' in reply) return [reply as Ad]
  return 'ads' in reply && Array.isArray(reply.ads) ? (reply.ads as Ad[]) : []
}

export async function createEngine(
  db: Database,
  link: MainLink,
  connectIndex: Engine['connectIndex'],
): Promise<Engine> {
  const { main, onMain } = link
  const history = createHistory()
  const seenListeners: ((ads: Ad[]) => Promise<void>)[] = []
  const busyParts = new Set<string>()
  const withdrawn = new Set<string | undefined>()

  let session: Session = await main('session.get')
  onMain('session.changed', (changed) => (session = changed))
  await db.signals.clear()

  function setBusy(part: string, busy: boolean): void {
    if (busy === busyParts.has(part)) return
    if (busy) busyParts.add(part)
    else busyParts.delete(part)
    void main('shell.setBusy', { busy: busyParts.size > 0 })
  }

  async function see(ads: Ad[]): Promise<void> {
    if (ads.length === 0) return
    const merged = await db.transaction('rw', db.seen, async () => {
      const known = await db.seen.bulkGet(ads.map((ad) => ad.key))
      const rows = ads.map((ad, index) => mergeAds(known[index], ad))
      await db.seen.bulkPut(rows)
      return rows
    })
    // A paid reply is still shown when the library cannot be written to.
    for (const listener of seenListeners) await listener(merged).catch(console.error)
  }
  onMain('ads.seen', (ads) => void see(ads))

  return {
    main,
    onMain,
    ...createWriter(db, link, history, (waiting) => setBusy('writer', waiting)),
    db,
    history,
    connectIndex,
    session: () => session,
    ask: async <Made extends Call>(call: Made, options: AskOptions) => {
      if (withdrawn.has(options.ticket)) throw new AppError('cancelled', 'Cancelled.')
      const reply = await main('service.call', { call, ...options })
      await see(adsIn(reply))
      return reply as ReplyTo<Made>
    },
    withdraw: async (ticket) => {
      withdrawn.add(ticket)
      await main('service.cancel', { ticket })
    },
    onSeen: (listener) => seenListeners.push(listener),
    setBusy,
  }
}
