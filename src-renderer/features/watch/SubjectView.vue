<script setup lang="ts">
import { ArrowLeft, CheckCheck, Ellipsis, Radar, TriangleAlert } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { openMenu } from '@renderer/components/feedback/menu'
import { attempt } from '@renderer/components/feedback/toasts'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import { now } from '@renderer/components/now'
import { adsIn } from '@renderer/engine/watch/digest'
import { readRows } from '@renderer/engine/watch/store'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import { markRead, menuOfSubject } from './actions'
import DigestTab from './DigestTab.vue'
import LaunchDaysTab from './LaunchDaysTab.vue'
import { standingOf } from './looks'
import { everything, readUnread, subjectPath } from './overview'
import TimelineTab from './TimelineTab.vue'

const { subjectKey, tab = '' } = defineProps<{ subjectKey: string; tab?: string }>()

const tabs: Record<string, string> = { '': 'Changes', days: 'Launch days', timeline: 'Timeline' }

const all = useLive(readUnread)
const unread = computed(
  () => all.value?.filter(({ subject }) => [everything, subject.key].includes(subjectKey)) ?? [],
)
const subjects = computed(() => unread.value.map(({ subject }) => subject))
const subject = computed(() => (subjectKey === everything ? undefined : subjects.value[0]))
const hasTabs = computed(() => subject.value?.brand !== undefined && subject.value.state?.since !== undefined)
const rows = useLive(
  (key) => readRows(db, key),
  () => (tab ? subjectKey : ''),
)
</script>

<template>
  <div class="view">
    <ViewHeader :title="subject?.name ?? 'All changes'" :detail="subject && standingOf(subject, now)">
      <template #before
        ><IconButton :icon="ArrowLeft" label="Back to Watch" @click="router.push('/watch')"
      /></template>
      <SegmentedChoice
        v-if="hasTabs"
        :model-value="tab"
        label="View"
        :choices="tabs"
        @update:model-value="router.push(subjectPath(subjectKey, $event))"
      />
      <NButton
        size="small"
        :disabled="unread.every(({ digest }) => adsIn(digest).length === 0)"
        @click="attempt(() => markRead(subjects))"
      >
        <template #icon><CheckCheck /></template>Mark as read
      </NButton>
      <IconButton
        v-if="subject"
        :icon="Ellipsis"
        label="More"
        @click="openMenu($event, menuOfSubject(subject))"
      />
      <template v-if="subject?.state?.problem" #below>
        <span class="row problem" role="status"><TriangleAlert />{{ subject.state.problem }}</span>
      </template>
    </ViewHeader>

    <EmptyState v-if="all && subjects.length === 0" :icon="Radar" title="You are not watching this">
      <NButton @click="router.push('/watch')">Back to Watch</NButton>
    </EmptyState>
    <LaunchDaysTab v-else-if="tab === 'days' && hasTabs && rows" :rows :subject-key />
    <TimelineTab
      v-else-if="tab === 'timeline' && hasTabs && rows"
      :rows
      :subject-key
      :checked-at="subject?.state?.checkedAt ?? now"
    />
    <DigestTab v-else-if="all" :subjects :list-id="`watch ${subjectKey}`" />
  </div>
</template>

<style scoped>
.problem {
  color: var(--warn);
}
</style>
