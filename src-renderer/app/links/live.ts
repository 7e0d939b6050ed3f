import { Dexie, liveQuery } from 'dexie'
import { computed, shallowRef, watch, type ShallowRef, type WritableComputedRef } from 'vue'
import type { Preference } from '@renderer/engine/core/preference'
import type { Signal } from '@renderer/engine/core/signal'
import { showFailure } from '@renderer/components/feedback/toasts'
import { db, engine } from './engine'

/** A live query remembers every write until one concerns it, so after this many they all start afresh. */
const writesRemembered = 250
const renewals = shallowRef(0)
let writes = 0
Dexie.on('storagemutated', () => (renewals.value = Math.floor(++writes / writesRemembered)))

/**
 * The result of a Dexie query, kept up to date as the engine writes and as `input` changes.
 * It is undefined until the first result, and holds the last result while the next is read.
 */
export function useLive<Result>(query: () => Promise<Result>): Readonly<ShallowRef<Result | undefined>>
export function useLive<Input, Result>(
  query: (input: Input) => Promise<Result>,
  input: () => Input,
): Readonly<ShallowRef<Result | undefined>>
export function useLive<Result>(
  query: (input: unknown) => Promise<Result>,
  input: () => unknown = () => undefined,
): Readonly<ShallowRef<Result | undefined>> {
  const result = shallowRef<Result>()
  watch(
    // A shallow ref among the sources would make it start again when the input is unchanged, too.
    [input, () => renewals.value],
    ([current], _, onCleanup) => {
      const subscription = liveQuery(async () => query(current)).subscribe(
        (value) => (result.value = value),
        console.error,
      )
      onCleanup(() => subscription.unsubscribe())
    },
    { immediate: true },
  )
  return result
}

export function useSignal<Value>(signal: Signal<Value>): Readonly<ShallowRef<Value | undefined>> {
  return useLive(() => signal.read(db))
}

/** Assign a whole new value to change it. The change shows at once and is then written to the journal. */
export function usePreference<Value>(preference: Preference<Value>): WritableComputedRef<Value> {
  const stored = useLive(() => preference.read(db))
  const shown = shallowRef(preference.initial)
  const showStored = (): void => void (shown.value = stored.value ?? preference.initial)
  watch(stored, showStored)
  return computed({
    get: () => shown.value as Value,
    set: (value) => {
      shown.value = value
      engine('preferences.set', preference.key, value).catch((error: unknown) => {
        showStored()
        showFailure(error)
      })
    },
  })
}
