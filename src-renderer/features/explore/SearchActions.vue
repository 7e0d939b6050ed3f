<script setup lang="ts">
import { Download, Radar, Star } from '@lucide/vue'
import { computed } from 'vue'
import { usePreference } from '@renderer/app/links/live'
import { openMenu } from '@renderer/components/feedback/menu'
import { downloadAds } from '../downloads/start'
import { savedSearches } from './saved'
import { menuOfSaved, saveSearch, startWatching, suggestName } from './saved-actions'
import { pathOf, type Search, type SearchCall } from './search'
import ToolButton from './ToolButton.vue'

/** What can be done with the search as a whole. */
defineProps<{ call: SearchCall; empty: boolean }>()
const search = defineModel<Search>({ required: true })

const all = usePreference(savedSearches)
const saved = computed(() => all.value.find((each) => pathOf(each) === pathOf(search.value)))
const name = computed(() => saved.value?.name ?? suggestName(search.value))

async function save(): Promise<void> {
  const shown = search.value
  const added = await saveSearch(shown)
  // It may have gained a seed. The user can have moved on while it was written.
  if (added && search.value === shown) search.value = added
}
</script>

<template>
  <ToolButton
    v-if="saved"
    :icon="Star"
    label="Saved"
    :hint="`Saved as “${saved.name}”`"
    pressed
    @click="openMenu($event, menuOfSaved(saved))"
  />
  <ToolButton v-else :icon="Star" label="Save" hint="Save this search" @click="save" />
  <ToolButton
    :icon="Download"
    label="Download all"
    :disabled="empty"
    @click="downloadAds({ name, calls: [call] })"
  />
  <ToolButton :icon="Radar" label="Watch" hint="Watch this search" @click="startWatching(search, name)" />
</template>
