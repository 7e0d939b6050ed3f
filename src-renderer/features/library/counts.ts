import { createGlobalState } from '@vueuse/core'
import type { ShallowRef } from 'vue'
import type { SidebarCounts } from '@contract/search/protocol'
import { index, useIndex } from './live-index'

/** How many ads are in the library, the trash, each folder (by key) and each tag. It is live, and shared by all. */
export const useCounts = createGlobalState(
  (): Readonly<ShallowRef<SidebarCounts | undefined>> =>
    useIndex(
      (smartFolders) => index.ask('sidebar', smartFolders),
      () => [],
    ).answer,
)
