<script setup lang="ts">
import type { DownloadSource } from '@contract/tables/jobs'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'

defineProps<{ source: DownloadSource }>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <AppDialog :title="`Download ${source.name}`" @close="emit('close')" />
</template>
