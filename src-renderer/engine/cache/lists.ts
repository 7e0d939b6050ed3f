import { callKey } from '@contract/service/call-key'
import type { AdListCall, ReplyTo } from '@contract/service/endpoints'
import type { Engine } from '../core/engine'
import type { Database } from '../database'
import { cachedOr, type Answer, type CacheOptions } from './freshness'
import type { CachedList } from './stores'

const emptyList = (key: string, at: number): CachedList => ({ key, at, keys: [], pages: 0, more: false })

/** Results shift between pages, so an ad that comes twice keeps its first place. */
function withPage(list: CachedList, reply: ReplyTo<AdListCall>): CachedList {
  const keys = [...new Set([...list.keys, ...reply.ads.map((ad) => ad.key)])]
  const rest =
    'paging' in reply ? { more: reply.paging.more, total: reply.paging.total } : { seed: reply.seed }
  return { ...list, keys, pages: list.pages + 1, ...rest }
}

/** Keeps a page that a download has bought, if it is a list's first or its next. `askedAt` is before it was sent. */
export async function rememberPage(
  db: Database,
  call: AdListCall,
  { page, askedAt, reply }: { page: number; askedAt: number; reply: ReplyTo<AdListCall> },
): Promise<void> {
  const key = callKey(call)
  await db.transaction('rw', db.lists, async () => {
    const list = page === 1 ? emptyList(key, askedAt) : await db.lists.get(key)
    if (list?.pages === page - 1) await db.lists.put(withPage(list, reply))
  })
}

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
  const longer = withPage(list, reply)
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
    addPage(engine, call, emptyList(key, Date.now()), options),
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
