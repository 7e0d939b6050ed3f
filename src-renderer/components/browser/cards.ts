import { computed, type ComputedRef } from 'vue'
import type { AdKey } from '@contract/records/ad'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { readCards, type Card } from '@renderer/engine/library/read'

/** The live records of a few ads, by key. */
export function useCards(keys: () => readonly AdKey[]): ComputedRef<Map<AdKey, Card>> {
  // Joined, so that a new array of the same keys does not start a new query.
  const cards = useLive(
    (joined) => readCards(db, joined ? joined.split('\n') : []),
    () => keys().join('\n'),
  )
  return computed(() => new Map(cards.value?.map((card) => [card.ad.key, card])))
}

export function useCard(key: () => AdKey | undefined): ComputedRef<Card | undefined> {
  const cards = useCards(() => [key()].filter((each) => each !== undefined))
  return computed(() => cards.value.get(key() ?? ''))
}
