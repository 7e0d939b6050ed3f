import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'
import { toFailure, type Failure } from '@contract/failure'
import { useSession } from '../session'
import { engine } from './engine'

export interface Latest<Value> {
  answer: Readonly<ShallowRef<Value | undefined>>
  loading: Readonly<ShallowRef<boolean>>
  failure: Readonly<ShallowRef<Failure | undefined>>
  /** Replaces the request before it, which is withdrawn if it has not been sent. The last answer stays meanwhile. */
  load: (request: (ticket: string) => Promise<Value>) => void
  /** Repeats the last request. A failed one is also repeated when the service comes back. */
  retry: () => void
  reset: () => void
}

/** The state of a view's request to the service, where the newest request wins. */
export function useLatest<Value>(): Latest<Value> {
  const session = useSession()
  const answer = shallowRef<Value>()
  const loading = shallowRef(false)
  const failure = shallowRef<Failure>()
  let newest: { ticket: string; request: (ticket: string) => Promise<Value> } | undefined

  function withdraw(): void {
    if (newest && loading.value) void engine('requests.withdraw', newest.ticket)
    newest = failure.value = undefined
    loading.value = false
  }

  async function load(request: (ticket: string) => Promise<Value>): Promise<void> {
    withdraw()
    const own = (newest = { ticket: crypto.randomUUID(), request })
    loading.value = true
    try {
      const value = await request(own.ticket)
      if (newest === own) answer.value = value
    } catch (error) {
      if (newest === own) failure.value = toFailure(error)
    }
    if (newest === own) loading.value = false
  }

  function retry(): void {
    if (newest) void load(newest.request)
  }

  watch(
    () => session.online,
    (online) => {
      if (online && failure.value) retry()
    },
  )
  onScopeDispose(withdraw)

  return {
    answer,
    loading,
    failure,
    retry,
    load: (request) => void load(request),
    reset: () => {
      withdraw()
      answer.value = undefined
    },
  }
}
