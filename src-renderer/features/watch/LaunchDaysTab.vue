<script setup lang="ts">
import { ArrowLeft, Award } from '@lucide/vue'
import { NCheckbox } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import type { WatchedAd } from '@contract/tables/watch'
import { calendarDay, plural } from '@renderer/components/format'
import { launchGroups, type LaunchGroup } from '@renderer/engine/watch/digest'
import LoadStoppedButton from './LoadStoppedButton.vue'
import type { Mark } from './looks'
import PictureStrip from './PictureStrip.vue'
import TabBar from './TabBar.vue'
import WatchedBrowser from './WatchedBrowser.vue'

const { rows } = defineProps<{ rows: WatchedAd[]; subjectKey: string }>()

const route = useRoute()
const onlySurvivors = shallowRef(false)
const groups = computed(() => launchGroups(rows))
const listed = computed(() =>
  groups.value.filter(({ survivors }) => !onlySurvivors.value || survivors.length > 0),
)
const open = computed(() => groups.value.find(({ day }) => String(day) === route.query.day))

const describe = ({ ads, stopped }: LaunchGroup): string =>
  plural(ads.length, 'ad') + (stopped > 0 ? `, ${stopped} stopped` : '')

function marksOf(row: WatchedAd): Mark[] {
  if (row.ended) return ['stopped']
  return open.value?.survivors.includes(row) ? ['survivor'] : []
}
</script>

<template>
  <TabBar>
    <template v-if="open">
      <RouterLink :to="{ query: {} }" class="row link"><ArrowLeft />All launch days</RouterLink>
      <strong>{{ calendarDay(open.day) }}</strong>
      <span class="faint">{{ describe(open) }}</span>
    </template>
    <template v-else>
      <NCheckbox v-model:checked="onlySurvivors">Only days with survivors</NCheckbox>
      <span class="grow" />
      <LoadStoppedButton :subject-key />
    </template>
  </TabBar>
  <WatchedBrowser v-if="open" :rows="open.ads" :list-id="`watch ${subjectKey} ${open.day}`" :marks-of />
  <div v-else class="days">
    <RouterLink v-for="group in listed" :key="group.day" :to="{ query: { day: group.day } }" class="row day">
      <span class="about">
        <strong>{{ calendarDay(group.day) }}</strong>
        <span class="faint">{{ describe(group) }}</span>
      </span>
      <PictureStrip class="grow" :rows="group.ads.slice(0, 12)" :flagged="group.survivors" :size="64" />
      <span v-if="group.survivors.length > 0" class="row survivors">
        <Award />{{ plural(group.survivors.length, 'survivor') }}
      </span>
    </RouterLink>
    <p v-if="listed.length === 0" class="soft day">
      No survivors yet. An ad is one when it still runs and at least half of those launched with it have
      stopped.
    </p>
  </div>
</template>

<style scoped>
.day {
  padding: 8px var(--gutter);
  border-bottom: 1px solid var(--line);
}

.days {
  flex: 1;
  overflow: auto;
}

a.day {
  color: inherit;
  outline-offset: -2px;
  content-visibility: auto;
  contain-intrinsic-height: 64px;
}

a.day:hover {
  background: var(--frame);
}

.about {
  display: grid;
  flex: none;
  width: 130px;
}

strong,
.survivors {
  font-weight: 600;
}

.survivors {
  flex: none;
  gap: 4px;
  color: var(--good);
}
</style>
