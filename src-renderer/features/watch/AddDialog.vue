<script setup lang="ts">
import { Check, Folder, Search, Store } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { NButton, NInput } from 'naive-ui'
import { computed, shallowRef, type Component } from 'vue'
import type { WatchedSearch } from '@contract/tables/watch'
import { db } from '@renderer/app/links/engine'
import { useLive, usePreference } from '@renderer/app/links/live'
import { useReply } from '@renderer/app/links/service'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import { ifKnown, plural } from '@renderer/components/format'
import { brandKey, folderWatchKey, watchOfSearch } from '@renderer/engine/watch/subjects'
import { toLookup } from '../brands/lookup'
import { callOf, savedSearches } from '../explore/saved'
import { rollingOf } from '../explore/search'
import { watchBrands, watchFolder, watchSearch } from './start'

interface Choice {
  key: string
  icon: Component
  name: string
  detail: string
  add: () => Promise<void>
}

const emit = defineEmits<{ close: [] }>()

const typed = shallowRef('')
const text = refDebounced(
  computed(() => typed.value.trim()),
  350,
)
const lookup = useReply(
  () =>
    text.value.length > 1
      ? { endpoint: 'lookup.one' as const, params: { ...toLookup(text.value), limit: 8 } }
      : undefined,
  { purpose: 'brands' },
)
const searches = usePreference(savedSearches)
const folders = useLive(() => db.folders.filter(({ kind }) => kind !== 'ads').sortBy('name'))
const watches = useLive(() => db.watches.toArray())
const watched = computed(() => new Set(watches.value?.map(({ key }) => key)))

const choices = computed((): Choice[] => {
  const brands = (lookup.answer.value?.value.matches ?? []).map(({ brand: { id, activeAds } }) => ({
    key: brandKey(id),
    icon: Store,
    name: id,
    detail: ifKnown(activeAds, (ads) => plural(ads, 'active ad')) ?? 'Brand',
    add: () => watchBrands([id]),
  }))
  const saved = [
    ...(folders.value ?? []).map((folder) => ({
      key: folderWatchKey(folder.key),
      icon: Folder,
      name: folder.name,
      detail: 'Every brand in this folder',
      add: () => watchFolder(folder),
    })),
    ...searches.value.map((search) => {
      const { id, name } = search
      const asOfNow = (): WatchedSearch => ({
        name,
        rolling: rollingOf(search),
        call: callOf(search, Date.now()),
      })
      const key = watchOfSearch(asOfNow(), watches.value ?? [], Date.now())?.key ?? id
      return { key, icon: Search, name, detail: 'Saved search', add: () => watchSearch(asOfNow()) }
    }),
  ]
  return [...brands, ...saved.filter(({ name }) => name.toLowerCase().includes(text.value.toLowerCase()))]
})

const note = computed(() => {
  if (lookup.failure.value) return lookup.failure.value.message
  if (lookup.loading.value) return 'Looking for brands…'
  if (choices.value.length > 0) return undefined
  return text.value
    ? 'No brand matches. Try its domain.'
    : 'Saved searches and folders of brands are offered here too.'
})
</script>

<template>
  <AppDialog title="Add a watch" :width="480" @close="emit('close')">
    <NInput
      v-model:value="typed"
      placeholder="A brand’s name, domain or @handle"
      :input-props="{ 'aria-label': 'Find a brand' }"
    />
    <div class="choices">
      <button
        v-for="(choice, place) in choices"
        :key="place"
        type="button"
        class="row choice"
        @click="attempt(choice.add)"
      >
        <component :is="choice.icon" />
        <span class="grow truncate">{{ choice.name }}</span>
        <span v-if="watched.has(choice.key)" class="row faint watching"><Check />Watching</span>
        <span v-else class="faint">{{ choice.detail }}</span>
      </button>
      <p v-if="note" class="faint choice" role="status">{{ note }}</p>
    </div>
    <template #actions><NButton @click="emit('close')">Done</NButton></template>
  </AppDialog>
</template>

<style scoped>
.choices {
  height: 250px;
  overflow: auto;
}

.choice {
  width: 100%;
  padding: 8px 10px;
  border-radius: 7px;
  outline-offset: -2px;
}

button.choice:hover {
  background: var(--hover);
}

.watching {
  gap: 4px;
  color: var(--good);
}
</style>
