<script setup lang="ts">
import { ImagePlus, Layers, LibraryBig, SearchX } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { NButton } from 'naive-ui'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { toFailure } from '@contract/failure'
import type { Sort } from '@contract/search/query'
import { runCommand } from '@renderer/app/commands'
import type { Origin } from '@renderer/app/feature'
import { router } from '@renderer/app/router'
import AdBrowser from '@renderer/components/browser/AdBrowser.vue'
import CardSkeletons from '@renderer/components/browser/CardSkeletons.vue'
import LayoutTools from '@renderer/components/browser/LayoutTools.vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import FailureState from '@renderer/components/feedback/FailureState.vue'
import { plural } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import type { SmartFolder } from '@renderer/engine/find/smart-folders'
import { useFound } from './found'
import { useRebuilding } from './rebuilding'
import { useRouteSearch } from './route-search'
import { narrows, toQuery } from './search-filters'
import SearchBar from './SearchBar.vue'
import SearchField from './SearchField.vue'
import { today } from './today'

/** Kept ads: all of them, or those of one folder, one tag, one smart folder or the trash. */
const { folder, tag, trash, smartFolder } = defineProps<{
  title: string
  folder?: string
  tag?: string
  trash?: boolean
  smartFolder?: SmartFolder
}>()
defineSlots<{
  /** In the header, before the search field. */
  tools: () => unknown
  /** Between the header and the grid. */
  notice: () => unknown
  /** When there are no ads, and no search is hiding any. */
  empty: () => unknown
  /** Over a card's picture. */
  badge: (props: { adKey: string }) => unknown
}>()

const browser = useTemplateRef('browser')
const { whole, progress } = useRebuilding()
const { search, typed } = useRouteSearch(() => smartFolder?.search)
const stacked = useLocalStorage('library.stacked', false)
const within = computed(() => ({ folder, tag, trash }))
const query = computed(() => ({
  ...toQuery(search.value, today.value, within.value),
  stacked: stacked.value && !trash,
}))
const { answer: found, failure, retry } = useFound(() => query.value)

// Ads that were only seen can be treated as those of a search of the service, and no more.
const place = computed(() => (trash ? 'trash' : search.value.seen ? 'service' : 'library'))
const origin = computed((): Origin => ({ place: place.value, folder }))

const detail = computed(() => {
  if (!found.value) return undefined
  const { slots, stackSizes } = found.value.results
  const ads = stackSizes?.reduce((sum, size) => sum + size, 0) ?? slots.length
  const cards = ads > slots.length ? ` as ${plural(slots.length, 'card')}` : ''
  return plural(ads, 'ad') + cards + (progress.value === undefined ? '' : ' so far')
})

const shown = shallowRef({ start: 0, end: 0 })
const stackSizes = computed(() => {
  const { start, end } = shown.value
  const sizes = found.value?.results.stackSizes?.subarray(start, end) ?? []
  return new Map([...sizes].flatMap((size, n) => (size > 1 ? [[found.value?.keys[start + n], size]] : [])))
})

function sortBy({ by, descending }: Sort): void {
  search.value = { ...search.value, sort_by: by, sort_order: descending ? 'desc' : 'asc' }
}

function clearSearch(): void {
  const { sort_by, sort_order, seen } = search.value
  typed.value = ''
  search.value = { sort_by, sort_order, seen }
}
</script>

<template>
  <div class="view">
    <ViewHeader :title :detail>
      <slot name="tools">
        <IconButton
          v-if="!trash"
          :icon="ImagePlus"
          label="Import pictures and videos"
          @click="runCommand('import')"
        />
      </slot>
      <SearchField v-model="typed" :label="`Search ${title}`" @leave="browser?.selectFirst()" />
      <LayoutTools />
      <template #below
        ><SearchBar v-model="search" v-model:stacked="stacked" :within :smart-folder
      /></template>
    </ViewHeader>
    <slot name="notice" />
    <FailureState v-if="failure" :failure="toFailure(failure)" @retry="retry" />
    <AdBrowser
      v-else
      ref="browser"
      :keys="found?.keys ?? []"
      :list-id="found?.id ?? ''"
      :terms="found?.terms"
      :sort="query.sort"
      :origin
      @sort="sortBy"
      @shown="shown = $event"
    >
      <template #badge="{ adKey }">
        <slot name="badge" :ad-key />
        <span
          v-if="stackSizes.has(adKey)"
          class="row stack-size"
          :title="plural(stackSizes.get(adKey) ?? 0, 'variant')"
        >
          <Layers />{{ stackSizes.get(adKey) }}
        </span>
      </template>
      <template #empty>
        <CardSkeletons v-if="!found || !whole" />
        <EmptyState
          v-else-if="narrows(search)"
          :icon="SearchX"
          title="No ads match"
          text="Try fewer words or filters."
        >
          <NButton @click="clearSearch">Clear the search</NButton>
          <NButton
            v-if="!trash && !folder && !tag && !search.seen"
            @click="search = { ...search, seen: true }"
          >
            Include ads you only saw
          </NButton>
        </EmptyState>
        <slot v-else name="empty">
          <EmptyState
            :icon="LibraryBig"
            title="Nothing kept yet"
            text="Find an ad and press S. It is saved to your disk and stays yours, with or without a network."
          >
            <NButton type="primary" @click="router.push('/explore')">Explore ads</NButton>
            <NButton @click="runCommand('import')">Import your own</NButton>
          </EmptyState>
        </slot>
      </template>
    </AdBrowser>
  </div>
</template>

<style scoped>
.stack-size {
  position: absolute;
  right: 8px;
  bottom: 8px;
  gap: 4px;
  height: 22px;
  padding: 0 7px;
  border-radius: 6px;
  background: rgb(14 14 18 / 76%);
  color: #fff;
  font-size: 11px;
  font-weight: 600;
}

.stack-size .lucide {
  width: 13px;
  height: 13px;
}
</style>
