<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { db } from '@renderer/app/links/engine'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { trashedKeys } from '@renderer/engine/organise/edit-ads'
import { useCounts } from '@renderer/features/library/counts'
import LibraryBrowser from '@renderer/features/library/LibraryBrowser.vue'
import { deleteForGood } from './trash-edits'

const counts = useCounts()

async function empty(): Promise<void> {
  await deleteForGood(await trashedKeys(db), 'Empty trash')
}
</script>

<template>
  <LibraryBrowser title="Trash" trash>
    <template #tools>
      <NButton v-if="counts?.trash" size="small" @click="empty">Empty trash</NButton>
    </template>
    <template #empty>
      <EmptyState
        :icon="Trash2"
        title="The trash is empty"
        text="Ads that you delete wait here with their files, tags and notes until you empty it."
      />
    </template>
  </LibraryBrowser>
</template>
