<script setup lang="ts">
import { LibraryBig } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import type { Origin } from '@renderer/app/feature'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import AdBrowser from '@renderer/components/browser/AdBrowser.vue'
import LayoutTools from '@renderer/components/browser/LayoutTools.vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { plural } from '@renderer/components/format'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'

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

const keys = useLive(
  async () => {
    const kept = await db.kept.orderBy('keptAt').reverse().toArray()
    const members = folder
      ? (await db.members.where({ folder }).toArray()).map((member) => member.item)
      : undefined
    const tagged = tag ? (await db.tags.where({ tag }).toArray()).map((tagging) => tagging.ad) : undefined
    const within = (members ?? tagged) && new Set(members ?? tagged)
    return kept
      .filter((row) => (row.trashedAt !== undefined) === trash && (within?.has(row.key) ?? true))
      .map((row) => row.key)
  },
  () => listId.value,
)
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
