<script setup lang="ts">
import { LibraryBig } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import type { Origin } from '@renderer/app/feature'
import { router } from '@renderer/app/router'
import AdBrowser from '@renderer/components/browser/AdBrowser.vue'
import LayoutTools from '@renderer/components/browser/LayoutTools.vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { plural } from '@renderer/components/format'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import { useFound } from './found'

/** Kept ads: all of them, or those of one folder, one tag or the trash. */
const { folder, tag, trash } = defineProps<{
  title: string
  folder?: string
  tag?: string
  trash?: boolean
}>()
defineSlots<{
  /** In the header, before the search field. */
  tools: () => unknown
  /** Between the header and the grid. */
  notice: () => unknown
  empty: () => unknown
  /** Over a card's picture. */
  badge: (props: { adKey: string }) => unknown
}>()

const listId = computed(() => JSON.stringify({ folder, tag, trash }))
const origin = computed((): Origin => ({ place: trash ? 'trash' : 'library', folder }))

const found = useFound(() => ({
  scope: trash ? 'trash' : 'library',
  filters: { folder: { all: folder ? [folder] : [] }, tag: { all: tag ? [tag] : [] } },
}))
const keys = computed(() => found.value?.keys)
</script>

<template>
  <div class="view">
    <ViewHeader :title :detail="keys && plural(keys.length, 'ad')"
      ><slot name="tools" /><LayoutTools
    /></ViewHeader>
    <slot name="notice" />
    <AdBrowser :keys="keys ?? []" :list-id :origin>
      <template #badge="{ adKey }"><slot name="badge" :ad-key /></template>
      <template #empty>
        <slot v-if="keys" name="empty">
          <EmptyState
            :icon="LibraryBig"
            title="Nothing kept yet"
            text="Find an ad and press S. It is saved to your disk and stays yours, with or without a network."
          >
            <NButton type="primary" @click="router.push('/explore')">Explore ads</NButton>
          </EmptyState>
        </slot>
      </template>
    </AdBrowser>
  </div>
</template>
