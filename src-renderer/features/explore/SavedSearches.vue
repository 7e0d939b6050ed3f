<script setup lang="ts">
import { Search, Shuffle } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { usePreference } from '@renderer/app/links/live'
import { openMenu } from '@renderer/components/feedback/menu'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import SidebarSection from '@renderer/components/layout/SidebarSection.vue'
import { savedSearches } from './saved'
import { menuOfSaved } from './saved-actions'
import { pathOf, readSearch } from './search'

const route = useRoute()
const saved = usePreference(savedSearches)
const links = computed(() => saved.value.map((search) => ({ search, to: pathOf(search) })))
const shown = computed(() => route.path === '/explore' && pathOf(readSearch(route.query)))
</script>

<template>
  <SidebarSection v-if="links.length > 0" title="Saved searches">
    <SidebarLink
      v-for="{ search, to } in links"
      :key="search.id"
      :to
      :icon="search.mode === 'discover' ? Shuffle : Search"
      :label="search.name"
      :class="{ current: to === shown }"
      :aria-current="to === shown ? 'page' : 'false'"
      @contextmenu="openMenu($event, menuOfSaved(search))"
    />
  </SidebarSection>
</template>
