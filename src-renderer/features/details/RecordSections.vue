<script setup lang="ts">
import { ExternalLink, Store } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import { main } from '@renderer/app/links/main'
import InspectorSection from '@renderer/components/inspector/InspectorSection.vue'
import FactList from '@renderer/components/layout/FactList.vue'
import { now } from '@renderer/components/now'
import type { Card } from '@renderer/engine/library/read'
import { brandPath } from '../brands/path'
import { factGroups, fieldFacts, messageFacts } from './facts'
import { linksOf } from './links'

const { card } = defineProps<{ card: Card }>()

const message = computed(() => messageFacts(card.ad))
const hasMessage = computed(() => Object.values(message.value).some(Boolean))
const links = computed(() => linksOf(card.ad))
const otherFields = computed(() => fieldFacts(card.ad.extra ?? {}))
const isLong = computed(() => {
  const { copy = '' } = card.ad
  return copy.length > 480 || copy.split('\n').length > 10
})
const unfolded = shallowRef(false)
</script>

<template>
  <InspectorSection v-if="card.ad.copy || hasMessage" :title="card.ad.source === 'meta' ? 'Copy' : 'Caption'">
    <template v-if="isLong" #actions>
      <button class="link" :aria-expanded="unfolded" @click="unfolded = !unfolded">
        {{ unfolded ? 'Show less' : 'Show all' }}
      </button>
    </template>
    <p v-if="card.ad.copy" class="selectable" :class="{ folded: isLong && !unfolded }" dir="auto">
      {{ card.ad.copy }}
    </p>
    <FactList v-if="hasMessage" :facts="message" />
  </InspectorSection>
  <InspectorSection v-for="{ title, facts } in factGroups(card.ad, now)" :key="title" :title>
    <FactList :facts />
    <details v-if="title === 'About' && Object.keys(otherFields).length > 0">
      <summary class="faint">Other fields</summary>
      <FactList :facts="otherFields" />
    </details>
  </InspectorSection>
  <InspectorSection v-if="links.length + card.ad.brands.length > 0" title="Links">
    <RouterLink v-for="brand in card.ad.brands" :key="brand" :to="brandPath(brand)" class="row link">
      <Store /> <span class="truncate">{{ brand }}</span>
    </RouterLink>
    <button
      v-for="{ label, url } in links"
      :key="label"
      class="row link"
      :title="url"
      @click="main('shell.openLink', { url })"
    >
      <ExternalLink /> {{ label }}
    </button>
  </InspectorSection>
</template>

<style scoped>
.folded {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 8;
}

summary {
  cursor: pointer;
}

[open] summary {
  margin-bottom: 8px;
}

.lucide {
  width: 14px;
  height: 14px;
}
</style>
