<script setup lang="ts">
import { HardDrive } from '@lucide/vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'

defineProps<{ library: { folder: string; message: string } }>()
</script>

<template>
  <main class="view" style="height: 100%">
    <EmptyState :icon="HardDrive" title="Library unavailable" :text="library.message" />
  </main>
</template>
