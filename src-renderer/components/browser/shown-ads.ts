import { computed, watch, type ComputedRef } from 'vue'
import type { AdKey } from '@contract/records/ad'
import type { Term } from '@contract/search/text'
import { useLive } from '@renderer/app/links/live'
import { main } from '@renderer/app/links/main'
import { readFound, type FoundCards } from './snippets'

interface Wanted {
  keys: readonly AdKey[]
  terms: Term[]
}

export type ShownAds = Wanted & FoundCards

/**
 * The ads on screen, live. Main is told of them, so that their files come first. While the user types, the last
 * results stay until the next have been read, so that each keystroke draws once and no card is ever bare.
 */
export function useShownAds(wanted: () => Wanted): ComputedRef<ShownAds> {
  // As text, so that an equal value does not start a new query.
  const asked = computed(() => JSON.stringify(wanted()))
  const parsed = computed(() => JSON.parse(asked.value) as Wanted)
  watch(parsed, ({ keys }) => void main('downloads.visible', { keys: [...keys] }).catch(console.error), {
    immediate: true,
  })
  const read = useLive(
    async (input) => ({ ...input, ...(await readFound(input.keys, input.terms)) }),
    () => parsed.value,
  )
  return computed(() => {
    const last = read.value ?? { ...parsed.value, cards: new Map(), snippets: new Map() }
    const isSameSearch = JSON.stringify(last.terms) === JSON.stringify(parsed.value.terms)
    return isSameSearch ? { ...last, keys: parsed.value.keys } : last
  })
}
