import { failedWith, toFailure } from '@contract/failure'
import { splitAdKey } from '@contract/records/ad'
import { memberKey } from '@contract/tables/folders'
import type { Line } from './host'
import type { Ledger } from './ledger'
import { bucketOf, type Write } from './outbox'
import { afterNoConnection, afterRefusal, afterSuccess, isRefusal, markSent } from './outcomes'
import type { Traffic } from './reader'
import type { Rota } from './rota'

export interface Sender extends Traffic {
  /** By bucket. */
  underWay: ReadonlyMap<string, Write>
  /** By member key: the brand that an address or page id has become since it was added. */
  renamed: ReadonlyMap<string, string>
  /** `isCurrent` is asked at the last moment, because the user may have edited since the write was chosen. */
  send: (line: Line, write: Write, isCurrent: () => boolean) => Promise<void>
}

export function createSender(ledger: Ledger, rota: Rota): Sender {
  const underWay = new Map<string, Write>()
  const sending = new Set<string>()
  const renamed = new Map<string, string>()
  const watchers = new Set<Set<string>>()

  function touch(key: string): void {
    for (const touched of watchers) touched.add(key)
  }

  /** A link and a catalogue ad that the server gives one id are one ad. */
  async function mergeTwins(line: Line, write: Write, itemId: string): Promise<Write> {
    const { mirror, intent } = write
    const names = [intent.item, ledger.saved(mirror, itemId)?.item].filter((item) => item !== undefined)
    const link = names.find((item) => splitAdKey(item).source === 'url')
    const ad = names.find((item) => splitAdKey(item).source !== 'url')
    if (mirror.kind !== 'ads' || !link || !ad) return write
    await line.mergeAds(link, ad)
    return { ...write, intent: { ...intent, key: memberKey(mirror.key, ad), item: ad } }
  }

  async function deliver(line: Line, write: Write): Promise<void> {
    const { call, mirror } = write
    try {
      const reply = await line.ask(call)
      const itemId =
        'itemId' in reply ? reply.itemId : 'item_id' in call.params ? call.params.item_id : undefined
      const answered = itemId ? await mergeTwins(line, write, itemId) : write
      await line.write(() => {
        if (itemId) touch(memberKey(mirror.key, itemId))
        if (itemId && !ledger.intents.has(answered.intent.key)) rota.due.add(mirror.key)
        return afterSuccess(ledger, answered, reply, line.now())
      })
      if ('alreadyInFolder' in reply && !reply.alreadyInFolder && mirror.kind !== 'ads') {
        const item = ledger.saved(mirror, reply.itemId)?.item
        if (item !== undefined) renamed.set(write.intent.key, item)
      }
    } catch (error) {
      if (failedWith(error, 'unreachable', 'untrusted_certificate', 'not_connected'))
        await line.write(() => afterNoConnection(ledger, write))
      const failure = toFailure(error)
      if (!isRefusal(failure)) throw error
      if (failure.code === 'swipe_folder_not_found') rota.due.add(mirror.key)
      if (failure.code === 'swipe_folder_name_taken') rota.due.add(mirror.kind)
      await line.write(() => afterRefusal(ledger, write, failure, line.now()))
    }
  }

  return {
    underWay,
    renamed,
    sending,
    isReshaping: (kind) =>
      underWay.has(bucketOf({ kind }, 'create')) || underWay.has(bucketOf({ kind }, 'delete')),
    watch: async (work) => {
      const touched = new Set(sending)
      watchers.add(touched)
      return work(touched).finally(() => watchers.delete(touched))
    },
    send: async (line, write, isCurrent) => {
      const { key, action } = write.intent
      const bucket = bucketOf(write.mirror, action)
      underWay.set(bucket, write)
      sending.add(key)
      touch(key)
      try {
        const chosen = { stands: false }
        await line.write(() => {
          chosen.stands = isCurrent()
          return chosen.stands ? markSent(write) : {}
        })
        if (chosen.stands) await deliver(line, write)
      } finally {
        underWay.delete(bucket)
        sending.delete(key)
      }
    },
  }
}
