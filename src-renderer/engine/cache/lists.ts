import { callKey } from '@contract/service/call-key'
import type { AdListCall } from '@contract/service/endpoints'
import type { Engine } from '../core/engine'
import { cachedOr, type Answer, type CacheOptions } from './freshness'
import type { CachedList } from './stores'

/** Adds the next page to a list. Results shift between pages, so an ad that comes twice keeps its first place. */
async function addPage(
  engine: Engine,
  call: AdListCall,
  list: CachedList,
  options: CacheOptions,
): Promise<CachedList> {
  const page = list.pages + 1
  const paged = (page === 1 ? call : { ...call, params: { ...call.params, page } }) as AdListCall
  const reply = await engine.ask(paged, {
    priority: 'user',
    purpose: options.purpose,
    ticket: options.ticket,
  })

  const keys = [...new Set([...list.keys, ...reply.ads.map((ad) => ad.key)])]
  const rest =
    'paging' in reply ? { more: reply.paging.more, total: reply.paging.total } : { seed: reply.seed }
  const longer: CachedList = { ...list, keys, pages: page, ...rest }
  await engine.db.lists.put(longer)
  return longer
}

/** Every page of the list that has been fetched, or else its first. */
export async function openList(
  engine: Engine,
  call: AdListCall,
  options: CacheOptions,
): Promise<Answer<CachedList>> {
  const key = callKey(call)
  return cachedOr(await engine.db.lists.get(key), options, () =>
    addPage(engine, call, { key, at: Date.now(), keys: [], pages: 0, more: false }, options),
  )
}

export async function extendList(
  engine: Engine,
  call: AdListCall,
  options: CacheOptions,
): Promise<Answer<CachedList>> {
  const list = await engine.db.lists.get(callKey(call))
  if (!list) return openList(engine, call, options)
  return list.more ? addPage(engine, call, list, options) : list
}
