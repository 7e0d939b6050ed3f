<script setup lang="ts">
import { X } from '@lucide/vue'
import { NModal } from 'naive-ui'
import IconButton from '../layout/IconButton.vue'

const { width = 440 } = defineProps<{ title: string; width?: number }>()
const emit = defineEmits<{ close: []; submit: [] }>()
</script>

<template>
  <NModal show transform-origin="center" @update:show="emit('close')">
    <div class="dialog" role="dialog" aria-modal="true" :aria-label="title" :style="{ width: `${width}px` }">
      <form @submit.prevent="emit('submit')">
        <h2 class="truncate">{{ title }}</h2>
        <div class="body stack"><slot /></div>
        <div v-if="$slots.actions" class="actions row"><slot name="actions" /></div>
      </form>
      <!-- Last, so that the first field or button takes the focus. -->
      <IconButton class="close" :icon="X" label="Close" @click="emit('close')" />
    </div>
  </NModal>
</template>

<style scoped>
.dialog {
  position: relative;
  max-width: calc(100vw - 48px);
  border: 1px solid var(--line);
  border-radius: 14px;
  background: var(--raised);
  box-shadow: var(--shadow);
}

form {
  display: flex;
  flex-direction: column;
  max-height: calc(100vh - 48px);
}

h2 {
  flex: none;
  padding: 18px 52px 8px 20px;
  font-size: 15px;
  font-weight: 600;
}

.body {
  gap: 12px;
  padding: 4px 20px 20px;
  overflow: auto;
}

.actions {
  justify-content: flex-end;
  padding: 12px 20px;
  border-top: 1px solid var(--line);
}

.close {
  position: absolute;
  top: 14px;
  right: 14px;
}
</style>
