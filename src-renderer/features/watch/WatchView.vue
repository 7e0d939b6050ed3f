<script setup lang="ts">
import { CheckCheck, Ellipsis, Folder, Plus, Radar, RefreshCw } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { db } from '@renderer/app/links/engine'
import { useLive, useSignal } from '@renderer/app/links/live'
import { openDialog } from '@renderer/components/feedback/dialogs'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { openMenu } from '@renderer/components/feedback/menu'
import { attempt } from '@renderer/components/feedback/toasts'
import { plural, wholeNumber } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import { adsIn, changeKinds, countChanges } from '@renderer/engine/watch/digest'
import { watchStatus } from '@renderer/engine/watch/settings'
import { checkNow, markRead, menuOfWatch } from './actions'
import CheckStatus from './CheckStatus.vue'
import { labelOf, looks } from './looks'
import { everything, readUnread, subjectPath, type Unread } from './overview'
import SubjectRow from './SubjectRow.vue'

const status = useSignal(watchStatus)
const unread = useLive(readUnread)
const folders = useLive(async () => {
  const watches = (await db.watches.toArray()).filter((watch) => 'folder' in watch)
  const rows = await db.folders.bulkGet(watches.map(({ folder }) => folder))
  return watches.map((watch, at) => ({ watch, name: rows[at]?.name ?? 'A deleted folder' }))
})

const subjects = computed(() => (unread.value ?? []).map(({ subject }) => subject))
const subjectKeys = computed(() => subjects.value.map(({ key }) => key))
const counts = computed(() => countChanges((unread.value ?? []).map(({ digest }) => digest)))

/** Those that come from one watch, or with no key those that are watched by themselves. The busiest come first. */
function rowsOf(watchKey?: string): Unread[] {
  return (unread.value ?? [])
    .filter(({ subject }) => subject.watches.some(({ key }) => key === (watchKey ?? subject.key)))
    .sort(
      (a, b) =>
        adsIn(b.digest).length - adsIn(a.digest).length || a.subject.name.localeCompare(b.subject.name),
    )
}
const own = computed(() => rowsOf())
const groups = computed(
  () => folders.value?.map((folder) => ({ ...folder, rows: rowsOf(folder.watch.key) })) ?? [],
)
const watchesAny = computed(() => own.value.length + groups.value.length > 0)

const add = (): unknown => openDialog(import('./AddDialog.vue'))
</script>

<template>
  <div class="view">
    <ViewHeader title="Watch" :detail="counts.ads > 0 ? `${plural(counts.ads, 'ad')} changed` : undefined">
      <template v-if="watchesAny">
        <NButton size="small" :disabled="counts.ads === 0" @click="attempt(() => markRead(subjects))">
          <template #icon><CheckCheck /></template>Mark all as read
        </NButton>
        <NButton size="small" :disabled="status?.checking !== undefined" @click="attempt(checkNow)">
          <template #icon><RefreshCw /></template>Check now
        </NButton>
        <NButton size="small" type="primary" @click="add">
          <template #icon><Plus /></template>Add a watch
        </NButton>
      </template>
      <template v-if="watchesAny" #below><CheckStatus :subjects /></template>
    </ViewHeader>

    <div v-if="watchesAny" class="page">
      <h2>Since you last marked as read</h2>
      <div class="totals">
        <RouterLink
          v-for="kind in changeKinds"
          :key="kind"
          :to="subjectPath(everything, '', { show: kind })"
          class="panel total"
        >
          <span class="row soft">
            <component :is="looks[kind].icon" :style="{ color: looks[kind].colour }" />{{
              labelOf(kind, subjectKeys)
            }}
          </span>
          <span class="big-figure">{{ wholeNumber(counts[kind]) }}</span>
        </RouterLink>
      </div>

      <template v-if="own.length > 0">
        <h2>Brands and searches</h2>
        <ul class="panel">
          <SubjectRow v-for="row in own" :key="row.subject.key" v-bind="row" />
        </ul>
      </template>
      <template v-for="{ watch, name, rows } in groups" :key="watch.key">
        <div class="row">
          <h2 class="row">
            <Folder /><span class="truncate">{{ name }}</span>
          </h2>
          <IconButton
            :icon="Ellipsis"
            :label="`More for ${name}`"
            @click="openMenu($event, menuOfWatch(watch, name))"
          />
        </div>
        <ul class="panel">
          <SubjectRow v-for="row in rows" :key="row.subject.key" v-bind="row" />
          <li v-if="rows.length === 0" class="faint none">
            This folder holds no brand that the service knows.
          </li>
        </ul>
      </template>
    </div>
    <EmptyState
      v-else-if="unread && folders"
      :icon="Radar"
      title="See what your rivals change"
      text="Watch any brand, saved search or folder of brands, and find here what was launched, stopped or scaled since you last looked."
    >
      <NButton type="primary" @click="add">Add a watch</NButton>
    </EmptyState>
  </div>
</template>

<style scoped>
h2 {
  color: var(--text-soft);
  font-size: 12px;
  font-weight: 600;
}

.totals {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 12px;
}

.totals,
ul {
  margin: 8px 0 20px;
}

.total {
  display: grid;
  gap: 2px;
  padding: 12px 16px;
  color: inherit;
}

.total:hover {
  border-color: var(--line-strong);
}

ul.panel {
  padding: 0;
  overflow: hidden;
  list-style: none;
  container-type: inline-size;
}

.none {
  padding: 16px;
}
</style>
