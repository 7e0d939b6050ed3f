<script setup lang="ts">
import type { Origin } from '@renderer/app/feature'
import FrameRegion from '@renderer/app/frame/FrameRegion.vue'
import type { Card } from '@renderer/engine/library/read'
import { advertiserOf, sourceLabels } from '../ad-labels'
import ActionButtons from '../browser/ActionButtons.vue'

defineProps<{ card: Card; origin: Origin }>()
</script>

<template>
  <div>
    <div class="stack head">
      <div>
        <p class="faint truncate">
          {{ [...new Set([advertiserOf(card.ad), sourceLabels[card.ad.source]])].join(' · ') }}
        </p>
        <h2 v-if="card.ad.headline" class="selectable">{{ card.ad.headline }}</h2>
      </div>
      <ActionButtons :target="{ keys: [card.ad.key], card, origin }" />
    </div>
    <FrameRegion region="inspector" :card />
  </div>
</template>

<style scoped>
.head {
  padding: 14px 16px;
}

h2 {
  margin-top: 2px;
  font-size: 15px;
  font-weight: 600;
  line-height: 1.35;
}
</style>
