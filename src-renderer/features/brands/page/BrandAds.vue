<script setup lang="ts">
import { SearchX } from '@lucide/vue'
import { computed } from 'vue'
import type { Platform } from '@contract/records/ad'
import { useAdList } from '@renderer/app/links/service'
import { sourceLabels } from '@renderer/components/ad-labels'
import LayoutTools from '@renderer/components/browser/LayoutTools.vue'
import ServiceBrowser from '@renderer/components/browser/ServiceBrowser.vue'
import CacheAge from '@renderer/components/feedback/CacheAge.vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import FilterBar from '@renderer/components/filters/FilterBar.vue'
import KeywordField from '@renderer/components/filters/KeywordField.vue'
import { brandAdSets } from '@renderer/components/filters/sets'
import SortControl from '@renderer/components/filters/SortControl.vue'
import { useRouteFilters } from '../route-state'
import { brandAdsCall } from './ads-call'

const { brandId, platform } = defineProps<{ brandId: string; platform: Platform }>()

const set = computed(() => brandAdSets[platform])
const state = useRouteFilters(() => set.value)
const call = computed(() => brandAdsCall(brandId, platform, state.value, Date.now()))
const list = useAdList(() => call.value, 'brands')
const filtered = computed(() => Object.keys(state.value).some((name) => !name.startsWith('sort_')))
</script>

<template>
  <div class="row tools">
    <KeywordField v-model="state" :keywords="set.keywords" placeholder="Search this brand’s ads" />
    <FilterBar v-model="state" :filters="set.filters" />
    <SortControl v-model="state" :sorts="set.sorts" />
    <CacheAge
      v-if="list.answer.value"
      :answer="list.answer.value"
      :loading="list.loading.value"
      @refresh="list.refresh"
    />
    <LayoutTools />
  </div>
  <ServiceBrowser :list :call>
    <template #empty>
      <EmptyState
        :icon="SearchX"
        :title="filtered ? 'No ads match' : `Nothing on ${sourceLabels[platform]}`"
        :text="
          filtered ? 'Try fewer filters or another word.' : 'The service lists nothing for this brand here.'
        "
      />
    </template>
  </ServiceBrowser>
</template>

<style scoped>
.tools {
  flex-wrap: wrap;
  gap: 6px;
  padding: 10px var(--gutter);
  border-bottom: 1px solid var(--line);
}
</style>
