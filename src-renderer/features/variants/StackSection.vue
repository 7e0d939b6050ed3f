<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { advertiserOf, sourceLabels } from '@renderer/components/ad-labels'
import AdPicture from '@renderer/components/browser/AdPicture.vue'
import { calendarDay, ifKnown, plural } from '@renderer/components/format'
import InspectorSection from '@renderer/components/inspector/InspectorSection.vue'
import FactList from '@renderer/components/layout/FactList.vue'
import { inLibrary, type Card } from '@renderer/engine/library/read'
import { stackOf } from '@renderer/engine/study/similar'
import { byLaunch, describeLaunches } from './launches'

const { card } = defineProps<{ card: Card }>()

const listed = 5
const members = useLive(
  async (ad) => {
    const kept = await db.kept.bulkGet(await stackOf(db, ad))
    const ads = await db.ads.bulkGet(kept.filter(inLibrary).map(({ key }) => key))
    return byLaunch(ads.filter((each) => each !== undefined))
  },
  () => card.ad.key,
)
const all = computed(() => ({ path: '/similar', query: { ad: card.ad.key } }))
</script>

<template>
  <InspectorSection v-if="members && members.length > 1" title="Variants">
    <template #actions>
      <RouterLink class="link" :to="all">Show {{ plural(members.length, 'ad') }}</RouterLink>
    </template>
    <FactList :facts="describeLaunches(members)" />
    <ul class="stack">
      <li v-for="ad in members.slice(-listed).reverse()" :key="ad.key" class="row">
        <span class="picture"><AdPicture :media-key="ad.key" /></span>
        <div class="grow">
          <p class="truncate">{{ advertiserOf(ad) }}</p>
          <p class="faint truncate">
            {{
              [ifKnown(ad.startedAt, calendarDay), sourceLabels[ad.source], ad.status]
                .filter(Boolean)
                .join(' · ')
            }}
          </p>
        </div>
        <span v-if="ad.key === card.ad.key" class="faint">This ad</span>
      </li>
    </ul>
    <p v-if="members.length > listed" class="faint">
      and {{ plural(members.length - listed, 'earlier ad') }}
    </p>
  </InspectorSection>
</template>

<style scoped>
ul {
  gap: 6px;
  padding: 0;
}

li > .picture {
  flex: none;
  width: 36px;
  height: 36px;
  overflow: hidden;
  border-radius: 6px;
  background: var(--well);
}

.link {
  font-size: 12px;
}
</style>
