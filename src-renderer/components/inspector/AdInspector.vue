<script setup lang="ts">
import { computed } from 'vue'
import type { AdKey } from '@contract/records/ad'
import type { Origin } from '@renderer/app/feature'
import { useCards } from '../browser/cards'
import AdPlayer from '../player/AdPlayer.vue'
import AdDetails from './AdDetails.vue'

const { adKey } = defineProps<{ adKey?: AdKey; origin: Origin }>()

const cards = useCards(() => (adKey ? [adKey] : []))
// The ad before stays for the instant that the next is read, so that the panel does not blink.
const card = computed(() => (adKey ? cards.value.values().next().value : undefined))
</script>

<template>
  <aside aria-label="Inspector">
    <template v-if="card">
      <AdPlayer class="stage" :card />
      <AdDetails :key="card.ad.key" :card :origin />
    </template>
    <div v-else class="hints">
      <p class="soft">Select an ad to see its details.</p>
      <dl class="faint">
        <dt><kbd>←</kbd> <kbd>→</kbd></dt>
        <dd>Move</dd>
        <dt><kbd>Space</kbd></dt>
        <dd>Preview</dd>
        <dt><kbd>S</kbd></dt>
        <dd>Keep</dd>
        <dt><kbd>?</kbd></dt>
        <dd>All keys</dd>
      </dl>
    </div>
  </aside>
</template>

<style scoped>
aside {
  flex: none;
  width: clamp(290px, 23vw, 400px);
  overflow: hidden auto;
  border-left: 1px solid var(--line);
}

.stage {
  height: min(42vh, 420px);
  background: var(--well);
}

.hints {
  display: grid;
  gap: 16px;
  place-content: center;
  justify-items: center;
  height: 90%;
}

dl {
  display: grid;
  grid-template-columns: auto auto;
  gap: 8px 12px;
}

dt {
  text-align: right;
}
</style>
