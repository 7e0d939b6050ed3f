<script setup lang="ts">
import { ListPlus, SearchX, Shuffle } from '@lucide/vue'
import { NButton, NSpin } from 'naive-ui'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { useReply } from '@renderer/app/links/service'
import { router } from '@renderer/app/router'
import CacheAge from '@renderer/components/feedback/CacheAge.vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import FailureState from '@renderer/components/feedback/FailureState.vue'
import type { FilterSet } from '@renderer/components/filters/filter'
import FilterBar from '@renderer/components/filters/FilterBar.vue'
import KeywordField from '@renderer/components/filters/KeywordField.vue'
import { brandSet } from '@renderer/components/filters/sets'
import SortControl from '@renderer/components/filters/SortControl.vue'
import { filterParams, listParams } from '@renderer/components/filters/state'
import { ifKnown, plural, words } from '@renderer/components/format'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import { useBrandPages, type BrandListCall } from './brand-pages'
import BrandTable from './BrandTable.vue'
import { useRouteFilters } from './route-state'

const route = useRoute()
const sortable = useReply(() => ({ endpoint: 'facets.get' as const, params: { name: 'sortable-fields' } }), {
  purpose: 'brands',
  maxAge: 7 * 24 * 3_600_000,
})

const set = computed((): FilterSet => {
  const more = sortable.answer.value?.value.byResource.brands?.filter(
    (key) => !brandSet.sorts.some((sort) => sort.key === key),
  )
  return {
    ...brandSet,
    sorts: [...brandSet.sorts, ...(more ?? []).map((key) => ({ key, label: words(key) }))],
  }
})
const state = useRouteFilters(() => set.value, ['seed'])

/** With a seed the list is a sample, which the same seed repeats. */
const seed = computed(() =>
  typeof route.query.seed === 'string' ? route.query.seed.slice(0, 64) : undefined,
)
const list = useBrandPages((): BrandListCall | undefined => {
  // The route may name one of the service's own sorts, and the list in any other order would be a wasted request.
  const { sort_by } = route.query
  if (sortable.loading.value && sort_by && !set.value.sorts.some(({ key }) => key === sort_by))
    return undefined
  if (!seed.value) return { endpoint: 'brands.list', params: listParams(set.value, state.value, Date.now()) }
  const filters = filterParams({ ...set.value, keywords: undefined }, state.value, Date.now())
  return { endpoint: 'brands.discover', params: { ...filters, seed: seed.value } }
})
const answer = computed(() => list.answer.value)

function sample(next: string | undefined): void {
  void router.push({ query: { ...route.query, seed: next } })
}
const shuffle = (): void => sample(crypto.randomUUID().slice(0, 8))
</script>

<template>
  <div class="view">
    <ViewHeader
      title="Brands"
      :detail="seed ? 'A random sample' : ifKnown(answer?.total, (total) => plural(total, 'brand'))"
    >
      <KeywordField v-if="!seed" v-model="state" keywords="plain" placeholder="Search brands" />
      <NButton v-else size="small" quaternary @click="sample(undefined)">Show all brands</NButton>
      <NButton size="small" @click="shuffle">
        <template #icon><Shuffle /></template>{{ seed ? 'Shuffle' : 'Discover' }}
      </NButton>
      <NButton size="small" @click="router.push('/brands/list')">
        <template #icon><ListPlus /></template>Look up a list
      </NButton>
      <template #below>
        <FilterBar v-model="state" :filters="set.filters" />
        <div class="row order">
          <CacheAge v-if="answer" :answer :loading="list.loading.value" @refresh="list.refresh" />
          <SortControl v-if="!seed" v-model="state" :sorts="set.sorts" />
        </div>
      </template>
    </ViewHeader>
    <BrandTable
      v-if="answer?.brands.length"
      :list="answer"
      :failure="list.failure.value"
      @more="list.more"
      @retry="list.retry"
    />
    <EmptyState
      v-else-if="answer"
      :icon="SearchX"
      title="No brands match"
      text="Try fewer filters or another word."
    />
    <FailureState v-else-if="list.failure.value" :failure="list.failure.value" @retry="list.retry" />
    <NSpin v-else class="grow" size="small" />
  </div>
</template>

<style scoped>
.order {
  margin-left: auto;
}
</style>
