import { computed, type ComputedRef } from 'vue'
import { useReply } from '@renderer/app/links/service'
import type { Latest } from '@renderer/app/links/latest'
import type { ListFilter, Option } from './filter'
import { optionLabel } from './summary'

const week = 7 * 24 * 60 * 60 * 1000

export interface Options extends Pick<Latest<unknown>, 'loading' | 'failure' | 'retry'> {
  options: ComputedRef<Option[] | undefined>
}

/** A list filter's options: its own, or else the service's, which are fetched once there is a filter to ask for. */
export function useOptions(filter: () => ListFilter | undefined): Options {
  const reply = useReply(
    () => {
      const name = filter()?.facet
      return name === undefined ? undefined : { endpoint: 'facets.get' as const, params: { name } }
    },
    { purpose: 'search', maxAge: week },
  )
  const options = computed(() => {
    const list = filter()
    if (!list?.facet) return list?.options
    return (
      reply.answer.value?.value.items
        // Lists travel comma-separated, so the service would read such a name as two others.
        .filter(({ name }) => !name.includes(','))
        .map(({ name: value, label, icon }) => ({ value, icon, label: optionLabel(list, { value, label }) }))
        .sort((a, b) => a.label.localeCompare(b.label))
    )
  })
  return { ...reply, options }
}
