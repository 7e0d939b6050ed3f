<script setup lang="ts">
import { Ellipsis, Tag } from '@lucide/vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { openMenu } from '@renderer/components/feedback/menu'
import IconButton from '@renderer/components/layout/IconButton.vue'
import LibraryBrowser from '@renderer/features/library/LibraryBrowser.vue'
import { tagMenu } from './tag-edits'

defineProps<{ tag: string }>()
</script>

<template>
  <LibraryBrowser :title="tag" :tag>
    <template #tools>
      <IconButton :icon="Ellipsis" label="Tag actions" @click="openMenu($event, tagMenu(tag))" />
    </template>
    <template #empty>
      <EmptyState
        :icon="Tag"
        title="No ad has this tag"
        text="Select ads anywhere and press T to tag them."
      />
    </template>
  </LibraryBrowser>
</template>
