<script setup lang="ts">
import type { Freshness } from '@contract/records/account'
import { useReply } from '@renderer/app/links/service'
import ReplyState from '@renderer/components/feedback/ReplyState.vue'
import { age, ifKnown, wholeNumber } from '@renderer/components/format'
import FactList from '@renderer/components/layout/FactList.vue'
import { now } from '@renderer/components/now'

const freshness = useReply(() => ({ endpoint: 'system.freshness' as const, params: {} }), {
  purpose: 'account',
  maxAge: 3_600_000,
})

function facts({ sources }: Freshness): Record<string, string> {
  const line = ({ count, latestAt }: Freshness['sources']['meta'] = {}): string =>
    [ifKnown(count, wholeNumber), ifKnown(latestAt, (at) => `newest ${age(at, now.value)}`)]
      .filter(Boolean)
      .join(', ')
  return {
    Brands: line(sources.brands),
    'Meta ads': line(sources.meta),
    'TikTok posts': line(sources.tiktok),
    'Instagram posts': line(sources.instagram),
  }
}
</script>

<template>
  <section class="panel stack" aria-label="Data freshness">
    <h2>Data freshness</h2>
    <ReplyState v-slot="{ value }" :reply="freshness"><FactList :facts="facts(value)" /></ReplyState>
  </section>
</template>
