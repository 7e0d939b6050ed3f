import { callKey } from '@contract/service/call-key'
import type { Call, ReplyTo } from '@contract/service/endpoints'
import type { Engine } from '../core/engine'
import { cachedOr, type Answer, type CacheOptions } from './freshness'

export type CachedAnswer<Made extends Call> = Answer<{ at: number; value: ReplyTo<Made> }>

/** Any call that only reads, answered from the cache where that is young enough or the service is out of reach. */
export async function askCached<Made extends Call>(
  engine: Engine,
  call: Made,
  options: CacheOptions,
): Promise<CachedAnswer<Made>> {
  const key = callKey(call)
  const answer = await cachedOr(await engine.db.replies.get(key), options, async () => {
    const at = Date.now()
    const value: unknown = await engine.ask(call, {
      priority: 'user',
      purpose: options.purpose,
      ticket: options.ticket,
    })
    await engine.db.replies.put({ key, at, value })
    return { key, at, value }
  })
  return answer as CachedAnswer<Made>
}
