<script setup lang="ts">
import { computed } from 'vue'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import InspectorSection from '@renderer/components/inspector/InspectorSection.vue'
import { seek } from '@renderer/components/player/playback'
import type { Card } from '@renderer/engine/library/read'
import FilmStrip from './FilmStrip.vue'
import { readHooks } from './hook'

const { card } = defineProps<{ card: Card }>()

const hooks = useLive(
  (key) => readHooks(db, [key]),
  () => card.ad.key,
)
const hook = computed(() => hooks.value?.[0])
</script>

<template>
  <InspectorSection v-if="card.video || hook?.screenText" :title="card.video ? 'Hook' : 'On-screen text'">
    <FilmStrip v-if="card.video" :video="card.video" @seek="seek(card.ad.key, $event)" />
    <p v-if="hook?.spoken" class="selectable spoken" dir="auto">“{{ hook.spoken }}”</p>
    <div v-if="hook?.screenText">
      <p v-if="card.video" class="faint">On screen</p>
      <p class="selectable soft lines" title="Read by this computer, so it can hold mistakes" tabindex="0">
        {{ hook.screenText }}
      </p>
    </div>
  </InspectorSection>
</template>

<style scoped>
.spoken {
  font-weight: 500;
}

.lines {
  max-height: 12lh;
  overflow: auto;
}
</style>
