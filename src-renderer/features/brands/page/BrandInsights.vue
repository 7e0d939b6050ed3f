<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Platform } from '@contract/records/ad'
import type { Call } from '@contract/service/endpoints'
import { useReply } from '@renderer/app/links/service'
import { platformLabels } from '@renderer/components/ad-labels'
import AggregateCharts from '@renderer/components/charts/AggregateCharts.vue'
import CacheAge from '@renderer/components/feedback/CacheAge.vue'
import ReplyState from '@renderer/components/feedback/ReplyState.vue'
import { status } from '@renderer/components/filters/ad-filters'
import type { FilterSet } from '@renderer/components/filters/filter'
import FilterBar from '@renderer/components/filters/FilterBar.vue'
import { filterParams } from '@renderer/components/filters/state'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import { useRouteFilters } from '../route-state'

const { brandId } = defineProps<{ brandId: string }>()

const set: FilterSet = {
  filters: [
    status,
    { kind: 'dates', label: 'Period', group: 'Ad', common: true, from: 'from_date', to: 'to_date' },
  ],
  sorts: [],
}
const state = useRouteFilters(() => set)
const platform = shallowRef<Platform>('meta')

const reply = useReply(
  (): Call<'brands.adAggregates' | 'brands.postAggregates'> =>
    platform.value === 'meta'
      ? {
          endpoint: 'brands.adAggregates',
          params: { ...filterParams(set, state.value, Date.now()), brand_id: brandId },
        }
      : { endpoint: 'brands.postAggregates', params: { brand_id: brandId, platform: platform.value } },
  { purpose: 'brands' },
)
</script>

<template>
  <div class="page stack">
    <div class="row">
      <SegmentedChoice v-model="platform" label="Platform" :choices="platformLabels" />
      <FilterBar v-if="platform === 'meta'" v-model="state" :filters="set.filters" />
      <span class="grow" />
      <CacheAge
        v-if="reply.answer.value"
        :answer="reply.answer.value"
        :loading="reply.loading.value"
        @refresh="reply.refresh"
      />
    </div>
    <ReplyState v-slot="{ value }" :reply>
      <AggregateCharts :aggregates="value" :counted="platform === 'meta' ? 'Ads' : 'Posts'" />
    </ReplyState>
  </div>
</template>
