<script setup lang="ts">
import { computed } from 'vue'
import { useReply } from '@renderer/app/links/service'
import { useSession } from '@renderer/app/session'
import CacheAge from '@renderer/components/feedback/CacheAge.vue'
import ReplyState from '@renderer/components/feedback/ReplyState.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import CreditsPanel from './CreditsPanel.vue'
import FreshnessPanel from './FreshnessPanel.vue'
import PlanPanel from './PlanPanel.vue'
import SpendingPanel from './SpendingPanel.vue'
import UsagePanel from './UsagePanel.vue'

const session = useSession()
const usage = useReply(() => ({ endpoint: 'account.usage' as const, params: {} }), {
  purpose: 'account',
  maxAge: 10_000,
})
const periods = computed(() => [
  { title: 'Today', period: 'daily' as const, resetsAt: session.service.daily?.resetsAt },
  { title: 'This month', period: 'monthly' as const, resetsAt: session.service.monthly?.resetsAt },
])
</script>

<template>
  <div class="view">
    <ViewHeader title="Account" detail="Nothing on this page costs a request">
      <CacheAge
        v-if="usage.answer.value"
        :answer="usage.answer.value"
        :loading="usage.loading.value"
        free
        @refresh="usage.refresh"
      />
    </ViewHeader>
    <ReplyState v-slot="{ value }" :reply="usage">
      <div class="page" tabindex="0">
        <div class="panels">
          <UsagePanel
            v-for="{ title, period, resetsAt } in periods"
            :key="period"
            :title
            :resets-at
            :usage="value"
            :period
          />
          <SpendingPanel />
          <PlanPanel />
          <CreditsPanel />
          <FreshnessPanel />
        </div>
      </div>
    </ReplyState>
  </div>
</template>

<style scoped>
.panels {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px;
  max-width: 1040px;
  margin: 0 auto;
}
</style>
