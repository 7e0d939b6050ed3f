<script setup lang="ts">
import { CheckCheck, Radar } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, type WritableComputedRef } from 'vue'
import { useRoute } from 'vue-router'
import type { WatchedAd } from '@contract/tables/watch'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import { wholeNumber } from '@renderer/components/format'
import {
  adsIn,
  changeKinds,
  changesOf,
  newestFirst,
  readAtOf,
  readDigest,
} from '@renderer/engine/watch/digest'
import { day } from '@renderer/engine/watch/settings'
import type { Subject } from '@renderer/engine/watch/subjects'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import { checkNow } from './actions'
import { labelOf, type Mark } from './looks'
import TabBar from './TabBar.vue'
import WatchedBrowser from './WatchedBrowser.vue'

const { subjects, listId } = defineProps<{ subjects: Subject[]; listId: string }>()

const route = useRoute()
const inQuery = (name: string, initial: string): WritableComputedRef<string> =>
  computed({
    get: () => String(route.query[name] ?? initial),
    set: (value) => void router.replace({ query: { ...route.query, [name]: value } }),
  })
const shown = inQuery('show', 'all')
const period = inQuery('period', 'unread')
const periods: Record<string, string> = { unread: 'Unread', '7d': '7 days', '30d': '30 days' }

const sinceOf = computed(() => {
  const start = Date.now() - parseInt(period.value) * day
  return new Map(subjects.map((subject) => [subject.key, Number.isNaN(start) ? readAtOf(subject) : start]))
})

const lists = useLive(
  async (since): Promise<Record<string, WatchedAd[]>> => {
    const digests = await Promise.all(
      subjects.map((subject) => readDigest(db, subject, since.get(subject.key))),
    )
    const kinds = changeKinds.map((kind) => [
      kind,
      digests.flatMap((digest) => digest[kind]).sort(newestFirst),
    ])
    const digest = Object.fromEntries(kinds) as (typeof digests)[number]
    const missing = await db.watchedAds.where('missingAt').above(0).toArray()
    const ofBrands = missing.filter(({ subject }) => since.has(subject) && subject.startsWith('brand:'))
    return { all: adsIn(digest), ...digest, missing: ofBrands.sort(newestFirst) }
  },
  () => sinceOf.value,
)

const keys = computed(() => subjects.map(({ key }) => key))
const filters = computed(() => {
  const count = (list: string): number => new Set(lists.value?.[list]?.map(({ adKey }) => adKey)).size
  const marks: Mark[] = count('missing') > 0 ? [...changeKinds, 'missing'] : [...changeKinds]
  const labelled = [
    ['all', 'All'] as const,
    ...marks.map((mark) => [mark, labelOf(mark, keys.value)] as const),
  ]
  return Object.fromEntries(labelled.map(([list, label]) => [list, `${label} ${wholeNumber(count(list))}`]))
})

function marksOf(row: WatchedAd): Mark[] {
  const changes = changesOf(row, sinceOf.value.get(row.subject) ?? 0)
  return row.missingAt !== undefined && row.subject.startsWith('brand:') ? [...changes, 'missing'] : changes
}

const neverChecked = computed(() => subjects.every(({ state }) => state?.since === undefined))
const onlyBaseline = computed(() => subjects.every(({ state }) => state?.since === state?.checkedAt))
</script>

<template>
  <TabBar>
    <SegmentedChoice v-model="shown" label="Kind of change" :choices="filters" />
    <span class="grow" />
    <SegmentedChoice v-model="period" label="Period" :choices="periods" />
  </TabBar>
  <WatchedBrowser v-if="lists" :rows="lists[shown] ?? []" :list-id="`${listId} ${shown} ${period}`" :marks-of>
    <EmptyState
      v-if="neverChecked"
      :icon="Radar"
      title="Not checked yet"
      text="The first check notes what is running. Changes show from the second."
    >
      <NButton @click="attempt(() => checkNow(keys))">Check now</NButton>
    </EmptyState>
    <EmptyState
      v-else-if="onlyBaseline"
      :icon="Radar"
      title="The baseline is taken"
      text="Swipekeep knows what is running now. The next check shows what has changed."
    />
    <EmptyState
      v-else
      :icon="CheckCheck"
      :title="shown === 'all' && period === 'unread' ? 'You’re up to date' : 'No such changes'"
      :text="period === 'unread' ? 'Choose 7 or 30 days to see changes that you have read.' : undefined"
    />
  </WatchedBrowser>
</template>
