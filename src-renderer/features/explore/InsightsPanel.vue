<script setup lang="ts">
import { NButton, NSpin } from 'naive-ui'
import { useReply } from '@renderer/app/links/service'
import AggregateCharts from '@renderer/components/charts/AggregateCharts.vue'
import CacheAge from '@renderer/components/feedback/CacheAge.vue'
import { insightsCallOf, type Search } from './search'

const { search, at } = defineProps<{ search: Search; at: number }>()

const { answer, loading, failure, retry, refresh } = useReply(() => insightsCallOf(search, at), {
  purpose: 'search',
})
</script>

<template>
  <section class="stack insights" aria-label="Insights" tabindex="0">
    <div class="row heading">
      <h2>Insights</h2>
      <span class="grow truncate faint">
        All that these filters match{{ search.mode === 'discover' ? ', not only this sample' : '' }}. One more
        request for each search.
      </span>
      <CacheAge v-if="answer" :answer :loading @refresh="refresh" />
    </div>
    <div v-if="failure" class="row grow state soft" role="alert">
      {{ failure.message }} <NButton size="small" @click="retry">Try again</NButton>
    </div>
    <div v-else-if="!answer" class="row grow state"><NSpin :size="16" /></div>
    <p v-else-if="answer.value.count === 0" class="row grow state soft">
      Nothing matches, so there is nothing to chart.
    </p>
    <AggregateCharts
      v-else
      :aggregates="answer.value"
      :counted="search.platform === 'meta' ? 'Ads' : 'Posts'"
    />
  </section>
</template>

<style scoped>
.insights {
  flex: none;
  gap: 6px;
  height: min(372px, 42vh);
  padding: 8px var(--gutter) 14px;
  overflow: hidden auto;
  border-bottom: 1px solid var(--line);
  outline-offset: -2px;
  background: var(--frame);
}

.heading {
  min-height: 28px;
}

h2 {
  font-size: 13px;
  font-weight: 600;
}

.state {
  justify-content: center;
}
</style>
