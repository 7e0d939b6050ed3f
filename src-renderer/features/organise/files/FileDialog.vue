<script setup lang="ts">
import { NButton } from 'naive-ui'
import { shallowRef } from 'vue'
import { mediaPath } from '@contract/media-path'
import type { KeptFile } from '@contract/tables/library'
import { main } from '@renderer/app/links/main'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { fileName } from './file-name'

const { file } = defineProps<{ file: KeptFile }>()
const emit = defineEmits<{ close: [] }>()

const source = mediaPath(file.ad, file.role)
const failed = shallowRef(false)
</script>

<template>
  <AppDialog :title="fileName(file.path)" :width="880" @close="emit('close')">
    <p v-if="failed" class="soft">This file cannot be shown here. Try opening it in another app.</p>
    <video
      v-else-if="file.type.startsWith('video/')"
      :src="source"
      controls
      autoplay
      @error="failed = true"
    />
    <img v-else :src="source" :alt="fileName(file.path)" draggable="false" @error="failed = true" />
    <template #actions>
      <NButton @click="main('shell.revealFile', { key: file.ad, role: file.role })">Show in folder</NButton>
      <NButton @click="main('shell.openFile', { key: file.ad, role: file.role })"
        >Open in another app</NButton
      >
    </template>
  </AppDialog>
</template>

<style scoped>
img,
video {
  height: calc(100vh - 220px);
  border-radius: 8px;
  background: var(--well);
  object-fit: contain;
}
</style>
