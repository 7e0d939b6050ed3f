<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { AppError } from '@contract/failure'
import { attempt, dismiss, showFailure, toasts, type Toast } from './toasts'

// naive-ui's buttons drop the promise of their click handler, so Vue's error handler never hears of its failure.
useEventListener('unhandledrejection', (event) => {
  if (event.reason instanceof AppError) event.preventDefault()
  showFailure(event.reason)
})

function act(toast: Toast): void {
  dismiss(toast)
  if (toast.action) attempt(toast.action.run)
}
</script>

<template>
  <div class="toasts" role="status">
    <div v-for="toast in toasts" :key="toast.text" class="toast row">
      <CircleAlert v-if="toast.failed" class="failed" />
      <span class="grow">{{ toast.text }}</span>
      <button v-if="toast.action" class="action" @click="act(toast)">{{ toast.action.label }}</button>
      <button class="row" aria-label="Dismiss" @click="dismiss(toast)"><X /></button>
    </div>
  </div>
</template>

<style scoped>
.toasts {
  position: fixed;
  bottom: 108px;
  left: 50%;
  translate: -50%;
  z-index: 6000;
  display: grid;
  gap: 8px;
  justify-items: center;
}

.toast {
  gap: 12px;
  max-width: 440px;
  padding: 10px 12px 10px 14px;
  border: 1px solid #3a3a45;
  border-radius: var(--radius);
  background: #24242b;
  box-shadow: var(--shadow);
  color: #f2f2f6;
  overflow-wrap: anywhere;
}

.failed {
  color: #ff8a92;
}

.action {
  color: #b9b2ff;
  font-weight: 600;
}
</style>
