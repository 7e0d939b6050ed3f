<script setup lang="ts">
import { NButton } from 'naive-ui'
import { shallowRef } from 'vue'
import { toFailure } from '@contract/failure'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'

/** A dialog that stays open, with what was typed, when its work fails. It closes with what `run` gives. */
const { run, ready } = defineProps<{
  title: string
  action: string
  ready: boolean
  run: () => Promise<unknown>
}>()
const emit = defineEmits<{ close: [result?: unknown] }>()

const busy = shallowRef(false)
const problem = shallowRef<string>()

async function submit(): Promise<void> {
  if (busy.value || !ready) return
  busy.value = true
  problem.value = undefined
  try {
    emit('close', await run())
  } catch (error) {
    const { code, message } = toFailure(error)
    if (code !== 'cancelled') problem.value = message
  }
  busy.value = false
}
</script>

<template>
  <AppDialog :title :width="480" @close="emit('close')" @submit="submit">
    <slot :submit />
    <p v-if="problem" class="selectable problem" role="alert">{{ problem }}</p>
    <template #actions>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton type="primary" attr-type="submit" :disabled="!ready" :loading="busy">{{ action }}</NButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.problem {
  color: var(--bad);
}
</style>
