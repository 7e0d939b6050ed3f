<script setup lang="ts">
import { ArrowLeft, ArrowRight, ChartColumn } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, defineAsyncComponent, shallowRef, useTemplateRef } from 'vue'
import type { Platform } from '@contract/records/ad'
import { parseAdLink } from '@contract/records/links'
import { useAdList } from '@renderer/app/links/service'
import { router } from '@renderer/app/router'
import { platformLabels } from '@renderer/components/ad-labels'
import LayoutTools from '@renderer/components/browser/LayoutTools.vue'
import ServiceBrowser from '@renderer/components/browser/ServiceBrowser.vue'
import CacheAge from '@renderer/components/feedback/CacheAge.vue'
import FilterBar from '@renderer/components/filters/FilterBar.vue'
import KeywordField from '@renderer/components/filters/KeywordField.vue'
import { searchSets } from '@renderer/components/filters/sets'
import SortControl from '@renderer/components/filters/SortControl.vue'
import { plural } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import HideMenu from './HideMenu.vue'
import NoResults from './NoResults.vue'
import PresetMenu from './PresetMenu.vue'
import { callOf, seedOf, shuffles, type Search } from './search'
import SearchActions from './SearchActions.vue'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import { hideKept, hideSeen, useShownAds } from './shown-ads'
import ShuffleControl from './ShuffleControl.vue'
import { useSightings } from './sightings'
import ToolButton from './ToolButton.vue'
import { useVisit } from './visit'

const InsightsPanel = defineAsyncComponent(() => import('./InsightsPanel.vue'))

const visit = useVisit()
const { search, openedAt, steps } = visit
const change = (changed: Partial<Search>): void => void (search.value = { ...search.value, ...changed })
const state = computed({ get: () => search.value.state, set: (value) => change({ state: value }) })
const set = computed(() => searchSets[search.value.platform])
const noun = computed(() => (search.value.platform === 'meta' ? 'ad' : 'post'))

const call = computed(() => callOf(search.value, openedAt.value))
const list = useAdList(() => call.value, 'search')
const { answer, loading } = list
const { keys, hidden } = useShownAds(() => list.keys.value, visit)
const cardsChanged = useSightings(useTemplateRef('view'))
const insights = shallowRef(false)

const count = computed(() =>
  search.value.mode === 'discover'
    ? `A sample of ${plural(list.keys.value.length, noun.value)}`
    : plural(answer.value?.total ?? list.keys.value.length, noun.value),
)

/** Discover narrows by itself unless it is told otherwise. */
const assumed = computed(() => {
  const { mode, platform } = search.value
  if (mode !== 'discover') return ''
  if (platform === 'meta') return state.value.languages ? '' : ' in English'
  return state.value.niche ? '' : ' from 8 popular niches'
})

function switchTo(platform: Platform): void {
  if (platform !== search.value.platform)
    change({ platform, state: { ...state.value, sort_by: undefined, sort_order: undefined } })
}

const shuffle = (): void => change({ seed: crypto.randomUUID().slice(0, 8) })

function openPastedLink(event: ClipboardEvent): void {
  const link = parseAdLink(event.clipboardData?.getData('text') ?? '')
  if (!link || link.source === 'url') return
  event.preventDefault()
  void router.push({ path: '/ad', query: { link: link.url } })
}
</script>

<template>
  <div ref="view" class="view">
    <ViewHeader title="Explore">
      <template #before>
        <div class="row history">
          <IconButton :icon="ArrowLeft" label="Back" :disabled="!steps.back" @click="router.back()" />
          <IconButton
            :icon="ArrowRight"
            label="Forward"
            :disabled="!steps.forward"
            @click="router.forward()"
          />
        </div>
      </template>
      <SegmentedChoice
        label="Platform"
        :choices="platformLabels"
        :model-value="search.platform"
        @update:model-value="switchTo"
      />
      <KeywordField
        v-model="state"
        :keywords="set.keywords"
        :placeholder="`Search ${noun}s`"
        @paste="openPastedLink"
      />
      <LayoutTools />
      <template #below>
        <SegmentedChoice
          label="Mode"
          :choices="{ search: 'Search', discover: 'Discover' }"
          :model-value="search.mode"
          @update:model-value="change({ mode: $event })"
        />
        <PresetMenu v-model="search" />
        <FilterBar v-model="state" :filters="set.filters" />
      </template>
    </ViewHeader>
    <div class="row results">
      <template v-if="answer">
        <strong class="truncate" role="status">{{ count }}{{ assumed }}</strong>
        <CacheAge :answer :loading @refresh="list.refresh" />
      </template>
      <span class="grow" />
      <SearchActions v-model="search" :call :empty="!answer?.keys.length" />
      <ToolButton
        :icon="ChartColumn"
        label="Insights"
        hint="Insights (1 request)"
        :pressed="insights"
        @click="insights = !insights"
      />
      <HideMenu :hidden />
      <SortControl v-if="search.mode === 'search'" v-model="state" :sorts="set.sorts" />
      <ShuffleControl
        v-if="shuffles(search)"
        :seed="seedOf(search, openedAt)"
        @seed="change({ seed: $event })"
        @shuffle="shuffle"
      />
    </div>
    <InsightsPanel v-if="insights" :search :at="openedAt" />
    <ServiceBrowser
      :list
      :call
      :keys
      :hidden-count="hidden"
      :noun
      :list-id="hideSeen || hideKept ? `${list.id.value} ${openedAt}` : undefined"
      @shown="cardsChanged"
    >
      <template #empty><NoResults v-model="state" :set :noun /></template>
      <template v-if="search.mode === 'discover'" #more>
        <NButton size="small" @click="shuffle">Another sample (1 request)</NButton>
      </template>
    </ServiceBrowser>
  </div>
</template>

<style scoped>
.history {
  flex: none;
  gap: 0;
  margin: 0 -4px 0 -8px;
}

.results {
  flex: none;
  gap: 6px;
  height: 40px;
  padding: 0 var(--gutter);
  border-bottom: 1px solid var(--line);
}

strong {
  margin-right: 4px;
  font-size: 12px;
  font-weight: 600;
}
</style>
