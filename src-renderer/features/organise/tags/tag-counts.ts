import { computed, type ComputedRef } from 'vue'
import { useCounts } from '@renderer/features/library/counts'
import { unwritten } from '../shown-at-once'

/** The library's tags and how many ads have each, including those that are still being written. */
export function useTagCounts(): ComputedRef<Map<string, number>> {
  const counts = useCounts()
  return computed(() => {
    const tags = new Map(counts.value?.tags)
    for (const edit of unwritten.value)
      if ('tags' in edit && edit.linked)
        for (const tag of edit.tags) tags.set(tag, Math.max(tags.get(tag) ?? 0, edit.keys.length))
    return tags
  })
}
