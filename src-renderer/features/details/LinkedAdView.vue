<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { NSpin } from 'naive-ui'
import { computed, watch } from 'vue'
import type { AdKey } from '@contract/records/ad'
import type { Origin } from '@renderer/app/feature'
import { useLatest } from '@renderer/app/links/latest'
import { router } from '@renderer/app/router'
import { isCovered, isTyping } from '@renderer/app/shortcuts'
import { runActionKey } from '@renderer/components/browser/browser-keys'
import { useCard } from '@renderer/components/browser/cards'
import FailureState from '@renderer/components/feedback/FailureState.vue'
import AdDetails from '@renderer/components/inspector/AdDetails.vue'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import AdPlayer from '@renderer/components/player/AdPlayer.vue'
import { inLibrary } from '@renderer/engine/library/read'
import { findLinkedAd } from './linked-ad'

const { link } = defineProps<{ link: string }>()

const { answer, failure, load, reset, retry } = useLatest<AdKey>()
const card = useCard(() => answer.value)
const origin = computed((): Origin => ({ place: inLibrary(card.value?.kept) ? 'library' : 'service' }))

watch(
  () => link,
  (text) => {
    reset()
    load((ticket) => findLinkedAd(text, ticket))
  },
  { immediate: true },
)

useEventListener('keydown', (event) => {
  if (!card.value || event.defaultPrevented || isTyping(event) || isCovered()) return
  if (runActionKey(event, { keys: [card.value.ad.key], card: card.value, origin: origin.value }))
    event.preventDefault()
})
</script>

<template>
  <div class="view">
    <ViewHeader title="Linked ad">
      <template #before><IconButton :icon="ArrowLeft" label="Back" @click="router.back()" /></template>
      <span class="grow truncate faint">{{ link }}</span>
    </ViewHeader>
    <FailureState v-if="failure" :failure @retry="retry" />
    <div v-else-if="card" class="ad">
      <AdPlayer class="grow stage" :card />
      <aside aria-label="Inspector"><AdDetails :key="card.ad.key" :card :origin /></aside>
    </div>
    <NSpin v-else class="grow" :size="20" />
  </div>
</template>

<style scoped>
.ad {
  display: flex;
  flex: 1;
  min-height: 0;
}

.stage {
  padding: var(--gutter);
  background: var(--well);
}

aside {
  flex: none;
  width: 380px;
  overflow: hidden auto;
  border-left: 1px solid var(--line);
}
</style>
