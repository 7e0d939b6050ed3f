<script setup lang="ts">
import { computed } from 'vue'
import { figuresOf } from '@renderer/components/ad-labels'
import { age, words } from '@renderer/components/format'
import InspectorSection from '@renderer/components/inspector/InspectorSection.vue'
import FactList from '@renderer/components/layout/FactList.vue'
import { now } from '@renderer/components/now'
import type { Card } from '@renderer/engine/library/read'

const { card } = defineProps<{ card: Card }>()

const facts = computed(() => ({
  Status: card.ad.status && `${words(card.ad.status)}, as of ${age(card.ad.seenAt, now.value)}`,
  ...Object.fromEntries(figuresOf(card.ad).map(({ label, text }) => [label, text])),
}))
</script>

<template>
  <InspectorSection v-if="card.ad.copy" title="Copy">
    <p class="selectable">{{ card.ad.copy }}</p>
  </InspectorSection>
  <InspectorSection title="Performance"><FactList :facts /></InspectorSection>
</template>
