<script setup lang="ts">
import { Check, FolderPlus, History, Layers } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import type { FilterState } from '@renderer/components/filters/filter'
import FilterBar from '@renderer/components/filters/FilterBar.vue'
import SortControl from '@renderer/components/filters/SortControl.vue'
import type { SmartFolder } from '@renderer/engine/find/smart-folders'
import ChipButton from './ChipButton.vue'
import { index, useIndex } from './live-index'
import {
  facetRequest,
  libraryFilters,
  librarySorts,
  narrows,
  readSearch,
  toQuery,
  type Within,
} from './search-filters'
import { searchField } from './search-focus'
import { changeSmartFolder, createSmartFolder, smartFolderPath } from './smart-folders'
import { today } from './today'

/** The filters, switches and order of a search of the library. */
const { within, smartFolder } = defineProps<{ within: Within; smartFolder?: SmartFolder }>()
const search = defineModel<FilterState>({ required: true })
const stacked = defineModel<boolean>('stacked', { required: true })

/** Counting every value costs more than the search itself, so it is not done while the user types. */
const counting = shallowRef(false)
useEventListener(searchField, 'input', () => (counting.value = false))
const { answer: counts } = useIndex(
  async (query) => query && index.ask('facets', query, facetRequest(today.value)),
  () => (counting.value ? toQuery(search.value, today.value, within) : undefined),
)
const folderNames = useLive(
  async () => new Map((await db.folders.toArray()).map(({ key, name }) => [key, name])),
)
const filters = computed(() =>
  libraryFilters(counts.value, folderNames.value).filter(
    (filter) =>
      !(
        filter.kind === 'list' &&
        (filter.include === 'folder' || filter.include === 'tag') &&
        within[filter.include]
      ),
  ),
)

/** The search without its text, and the same object from one keystroke to the next, so the chips are not redrawn. */
const chosen = computed<FilterState>({
  get: (last) => {
    const next = { ...search.value, q: undefined }
    return last && JSON.stringify(last) === JSON.stringify(next) ? last : next
  },
  set: (changed) => (search.value = { ...changed, q: search.value.q }),
})

const edited = computed(
  () => smartFolder && JSON.stringify(readSearch(smartFolder.search)) !== JSON.stringify(search.value),
)

function save(): Promise<void> {
  const { folder, tag } = within
  return createSmartFolder(readSearch({ ...search.value, ...(folder && { folder }), ...(tag && { tag }) }))
}

async function update({ id }: SmartFolder): Promise<void> {
  changeSmartFolder(id, { search: search.value })
  await router.replace(smartFolderPath(id))
}
</script>

<template>
  <div class="row grow filters" @pointerenter="counting = true" @focusin="counting = true">
    <FilterBar v-model="chosen" :filters />
    <ChipButton
      v-if="smartFolder && edited"
      :icon="Check"
      label="Update smart folder"
      @click="update(smartFolder)"
    />
    <ChipButton
      v-if="!within.trash && (smartFolder ? edited : narrows(search))"
      :icon="FolderPlus"
      label="Save as smart folder"
      shrinks
      @click="save"
    />
  </div>
  <div class="row switches">
    <ChipButton
      v-if="!within.trash && !within.folder && !within.tag"
      :icon="History"
      label="Include seen"
      title="Also list ads that you saw in searches and did not keep"
      :pressed="search.seen === true"
      @click="search = { ...search, seen: !search.seen }"
    />
    <ChipButton
      v-if="!within.trash"
      :icon="Layers"
      label="Stack variants"
      shrinks
      title="Show one card for ads that share a creative"
      :pressed="stacked"
      @click="stacked = !stacked"
    />
    <SortControl v-model="chosen" :sorts="librarySorts" />
  </div>
</template>

<style scoped>
.filters {
  flex-wrap: wrap;
  gap: 6px;
}

.switches {
  align-self: start;
  gap: 4px;
}
</style>
