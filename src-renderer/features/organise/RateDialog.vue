<script setup lang="ts">
import { NButton } from 'naive-ui'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { plural } from '@renderer/components/format'
import StarRow from './StarRow.vue'

defineProps<{ count: number }>()
const emit = defineEmits<{ close: [stars?: number] }>()
</script>

<template>
  <AppDialog :title="`Rate ${plural(count, 'ad')}`" :width="340" @close="emit('close')">
    <div class="row">
      <StarRow class="grow" @rate="emit('close', $event)" />
      <NButton size="small" @click="emit('close', 0)">No rating</NButton>
    </div>
    <p class="faint">In a list, <kbd>1</kbd> to <kbd>5</kbd> rate and <kbd>0</kbd> clears.</p>
  </AppDialog>
</template>
