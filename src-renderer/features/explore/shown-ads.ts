import { useLocalStorage } from '@vueuse/core'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { AdKey } from '@contract/records/ad'
import { db } from '@renderer/app/links/engine'
import { usePreference } from '@renderer/app/links/live'
import { valuesOf } from '@renderer/components/filters/state'
import { inLibrary, readAds } from '@renderer/engine/library/read'
import { isHidden, mutedBrands, type AdFacts, type Hiding } from './hiding'
import { localName } from './local'
import { sightings } from './sightings'
import type { Visit } from './visit'

export const hideSeen = useLocalStorage(localName('hideSeen'), false)
export const hideKept = useLocalStorage(localName('hideKept'), false)

export interface ShownAds {
  keys: ComputedRef<readonly AdKey[]>
  hidden: ComputedRef<number>
}

async function readFacts(keys: AdKey[]): Promise<[AdKey, AdFacts][]> {
  const [ads, kept] = await Promise.all([readAds(db, keys), db.kept.bulkGet(keys)])
  return keys.map((key, at) => {
    const row = kept[at]
    return [key, { brands: ads[at]?.brands ?? [], keptAt: inLibrary(row) ? row.keptAt : undefined }]
  })
}

/** A list without the ads that the user has seen, kept or muted. An ad shows once it is known not to be one. */
export function useShownAds(listed: () => readonly AdKey[], { search, openedAt }: Visit): ShownAds {
  const muted = usePreference(mutedBrands)
  const hiding = computed((): Hiding => {
    // Asking for a brand by name outranks having muted it.
    const named = new Set(valuesOf(search.value.state, 'brand_ids'))
    return {
      seen: hideSeen.value,
      kept: hideKept.value,
      muted: new Set(muted.value).difference(named),
      before: openedAt.value,
    }
  })
  const hides = computed(() => hiding.value.seen || hiding.value.kept || hiding.value.muted.size > 0)

  const facts = shallowRef(new Map<AdKey, AdFacts>())
  watch(
    [listed, openedAt, hides],
    async ([keys, opened], [, openedBefore], onCleanup) => {
      const outdated = new AbortController()
      onCleanup(() => outdated.abort())
      if (opened !== openedBefore) facts.value = new Map()
      if (!hides.value) return
      const read = await readFacts(keys.filter((key) => !facts.value.has(key)))
      if (!outdated.signal.aborted) facts.value = new Map([...facts.value, ...read])
    },
    { immediate: true },
  )

  const judged = computed(() => (hides.value ? listed().filter((key) => facts.value.has(key)) : listed()))
  const keys = computed(() =>
    hides.value
      ? judged.value.filter(
          (key) =>
            !isHidden({ brands: [], ...facts.value.get(key), seenAt: sightings.get(key) }, hiding.value),
        )
      : listed(),
  )
  return { keys, hidden: computed(() => judged.value.length - keys.value.length) }
}
