import { computed, watch, type ComputedRef } from 'vue'
import type { Purpose } from '@contract/operations/service'
import type { AdKey } from '@contract/records/ad'
import { callKey } from '@contract/service/call-key'
import type { AdListCall, Call } from '@contract/service/endpoints'
import type { Answer, CacheOptions } from '@renderer/engine/cache/freshness'
import type { CachedAnswer } from '@renderer/engine/cache/replies'
import type { CachedList } from '@renderer/engine/cache/stores'
import { engine } from './engine'
import { useLatest, type Latest } from './latest'

/** One call that only reads, through the cache. */
export async function askCached<Made extends Call>(
  call: Made,
  options: CacheOptions,
): Promise<CachedAnswer<Made>> {
  return (await engine('cache.ask', call, options)) as CachedAnswer<Made>
}

export interface Request<Value> extends Latest<Value> {
  /** The same for the same call, and empty while there is no call. */
  id: ComputedRef<string>
  /** Asks the service again, whatever is cached. */
  refresh: () => void
}

function useRequest<Made extends Call, Value>(
  call: () => Made | undefined,
  options: CacheOptions,
  ask: (call: Made, options: CacheOptions) => Promise<Value>,
): Request<Value> {
  const latest = useLatest<Value>()
  const id = computed(() => {
    const current = call()
    return current ? callKey(current) : ''
  })

  function load(maxAge: number | undefined): void {
    const current = call()
    if (current) latest.load((ticket) => ask(current, { ...options, maxAge, ticket }))
  }

  watch(
    id,
    () => {
      latest.reset()
      load(options.maxAge)
    },
    { immediate: true },
  )
  return { ...latest, id, refresh: () => load(0) }
}

/** The cached reply to a call, asked again when the call changes. No call means no request. */
export function useReply<Made extends Call>(
  call: () => Made | undefined,
  options: CacheOptions,
): Request<CachedAnswer<Made>> {
  return useRequest(call, options, askCached)
}

export interface AdList extends Request<Answer<CachedList>> {
  keys: ComputedRef<readonly AdKey[]>
  /** Fetches the next page, if there is one and nothing has failed. */
  more: () => void
}

/** The ads that a call lists, page by page and through the cache. */
export function useAdList(call: () => AdListCall | undefined, purpose: Purpose): AdList {
  const list = useRequest(call, { purpose }, (made, options) => engine('cache.openList', made, options))
  return {
    ...list,
    keys: computed(() => list.answer.value?.keys ?? []),
    more: () => {
      const current = call()
      if (!current || !list.answer.value?.more || list.loading.value || list.failure.value) return
      list.load((ticket) => engine('cache.extendList', current, { purpose, ticket }))
    },
  }
}
