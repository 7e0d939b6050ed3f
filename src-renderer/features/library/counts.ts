import { createGlobalState } from '@vueuse/core'
import type { ShallowRef } from 'vue'
import type { SidebarCounts } from '@contract/search/protocol'
import { index, useIndex } from './live-index'
import { readSearch, toQuery } from './search-filters'
import { useSmartFolders } from './smart-folders'
import { today } from './today'

/** How many ads are in the library, the trash, each folder (by key) and each tag. It is live, and shared by all. */
export const useCounts = createGlobalState((): Readonly<ShallowRef<SidebarCounts | undefined>> => {
  const smartFolders = useSmartFolders()
  return useIndex(
    (queries) => index.ask('sidebar', queries),
    () => smartFolders.value.map(({ search }) => toQuery(readSearch(search), today.value)),
  ).answer
})
