<script setup lang="ts">
import { computed } from 'vue'
import { AppError } from '@contract/failure'
import { isPlatform, type Analysis, type Platform } from '@contract/records/ad'
import { callKey } from '@contract/service/call-key'
import { analysisPrice } from '@contract/service/limits'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { askCached } from '@renderer/app/links/service'
import InspectorSection from '@renderer/components/inspector/InspectorSection.vue'
import FactList from '@renderer/components/layout/FactList.vue'
import { storedAnalysis } from '@renderer/engine/cache/analysis'
import type { Card } from '@renderer/engine/library/read'
import { confirmCredits, creditsLabel } from './credits'
import { useErrand } from './errand'
import ErrandState from './ErrandState.vue'
import { fieldFacts } from './facts'

const { card } = defineProps<{ card: Card }>()

const platform = computed(() => (isPlatform(card.ad.source) ? card.ad.source : undefined))
const price = computed(() => analysisPrice[card.ad.format === 'video' ? 'video' : 'image'])
const cached = useLive(
  async (key) => ({ analysis: (await db.replies.get(key))?.value as Analysis | undefined }),
  () => (platform.value ? callKey(storedAnalysis(platform.value, card.ad.id)) : ''),
)
const facts = computed(() => cached.value?.analysis && fieldFacts(cached.value.analysis))
const { errand, run } = useErrand(() => `analysis ${card.ad.key}`)

function fetchStored(on: Platform): Promise<void> {
  return run('fetching', async () => {
    const { stale } = await askCached(storedAnalysis(on, card.ad.id), { purpose: 'details', maxAge: 0 })
    if (stale) throw new AppError(stale.code, stale.message)
  })
}

function generate(on: Platform, again: boolean): Promise<void> {
  const { id } = card.ad
  return run(
    'generating',
    () => engine('analysis.generate', on, id, again),
    () => confirmCredits(price.value, again ? 'Replace the AI analysis?' : 'Generate an AI analysis?'),
  )
}
</script>

<template>
  <InspectorSection v-if="platform" title="AI analysis">
    <template v-if="facts && !errand.doing" #actions>
      <button class="link" @click="generate(platform, true)">Redo ({{ creditsLabel(price) }})</button>
    </template>
    <FactList v-if="facts" :facts />
    <ErrandState
      v-if="cached"
      :errand
      noun="analysis"
      :price
      :held="!!facts"
      @fetch="fetchStored(platform)"
      @generate="generate(platform, false)"
    />
  </InspectorSection>
</template>
