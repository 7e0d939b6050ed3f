import { useEventListener } from '@vueuse/core'
import { shallowRef, watch, type ShallowRef } from 'vue'
import { openPort } from '@renderer/app/links/main'
import { linkToIndex } from '@renderer/engine/find/index-link'

const events = new EventTarget()
const changed = (): void => void events.dispatchEvent(new Event('changed'))

/** The page's line to the text index. */
export const index = linkToIndex(() => openPort('shell.connectIndex'), { changed, emptied: changed })

/** After asking because the index changed, rest this many times as long as it took, to leave room for the feed. */
const restFactor = 4

export interface Live<Answer> {
  /** Undefined until the first. The last one stays while the next is found. */
  answer: Readonly<ShallowRef<Answer | undefined>>
  failure: Readonly<ShallowRef<unknown>>
  retry: () => void
}

/**
 * An answer of the index, kept up to date as it is fed and as `input` changes. One question is out at a time, so
 * fast typing never builds a queue. The input is plain data, and is compared by value.
 */
export function useIndex<Input, Answer>(
  ask: (input: Input, shown: ShallowRef<Answer | undefined>) => Promise<Answer | undefined>,
  input: () => Input,
): Live<Answer> {
  const answer = shallowRef<Answer>()
  const failure = shallowRef<unknown>()
  let asking = false
  let wanted = false
  let restUntil = 0
  let resting: ReturnType<typeof setTimeout> | undefined

  async function refresh(): Promise<void> {
    clearTimeout(resting)
    resting = undefined
    wanted = asking
    if (asking) return
    asking = true
    const began = performance.now()
    try {
      answer.value = (await ask(input(), answer)) ?? answer.value
      failure.value = undefined
    } catch (error) {
      failure.value = error
    }
    restUntil = performance.now() + Math.min(1000, (performance.now() - began) * restFactor)
    asking = false
    if (wanted) void refresh()
  }

  const retry = (): void => void refresh()
  watch(() => JSON.stringify(input()), retry, { immediate: true })
  useEventListener(events, 'changed', () => (resting ??= setTimeout(retry, restUntil - performance.now())))
  return { answer, failure, retry }
}
