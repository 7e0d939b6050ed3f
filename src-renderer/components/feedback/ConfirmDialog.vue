<script setup lang="ts">
import { NButton } from 'naive-ui'
import AppDialog from './AppDialog.vue'
import type { Question } from './dialogs'

defineProps<Question>()
const emit = defineEmits<{ close: [confirmed?: boolean] }>()
</script>

<template>
  <AppDialog :title @close="emit('close')" @submit="emit('close', true)">
    <p class="soft selectable">{{ text }}</p>
    <template #actions>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton :type="danger ? 'error' : 'primary'" attr-type="submit">{{ action }}</NButton>
    </template>
  </AppDialog>
</template>
