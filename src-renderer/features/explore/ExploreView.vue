<script setup lang="ts">
import { SearchX } from '@lucide/vue'
import { NInput } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import type { AdListCall } from '@contract/service/endpoints'
import { useAdList } from '@renderer/app/links/service'
import LayoutTools from '@renderer/components/browser/LayoutTools.vue'
import ServiceBrowser from '@renderer/components/browser/ServiceBrowser.vue'
import CacheAge from '@renderer/components/feedback/CacheAge.vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'

const typed = shallowRef('')
const asked = shallowRef('')
const call = computed((): AdListCall => ({
  endpoint: 'meta.search',
  params: { q: asked.value || undefined },
}))
const list = useAdList(() => call.value, 'search')
</script>

<template>
  <div class="view">
    <ViewHeader title="Explore">
      <NInput
        v-model:value="typed"
        class="grow"
        placeholder="Search ads"
        @keydown.enter="asked = typed.trim()"
      />
      <CacheAge
        v-if="list.answer.value"
        :answer="list.answer.value"
        :loading="list.loading.value"
        @refresh="list.refresh"
      />
      <LayoutTools />
    </ViewHeader>
    <ServiceBrowser :list :call>
      <template #empty><EmptyState :icon="SearchX" title="No ads match" /></template>
    </ServiceBrowser>
  </div>
</template>
