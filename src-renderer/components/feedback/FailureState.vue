<script setup lang="ts">
import { CircleAlert, CloudOff, Gauge, KeyRound } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, type Component } from 'vue'
import type { Failure, FailureCode } from '@contract/failure'
import { runCommand } from '@renderer/app/commands'
import EmptyState from './EmptyState.vue'

const { failure } = defineProps<{ failure: Failure }>()
const emit = defineEmits<{ retry: [] }>()

const looks: Partial<Record<FailureCode, [Component, string]>> = {
  not_connected: [KeyRound, 'You’re not connected'],
  invalid_api_key: [KeyRound, 'The key was not accepted'],
  revoked_api_key: [KeyRound, 'The key was revoked'],
  unreachable: [CloudOff, 'You’re offline'],
  no_reply: [CloudOff, 'The service did not answer'],
  quota_exceeded: [Gauge, 'Your quota is used up'],
}
const look = computed((): [Component, string] => {
  if (failure.code === 'unreachable' && failure.details.refused)
    return [CloudOff, 'Your network’s proxy refused']
  return looks[failure.code] ?? [CircleAlert, 'That did not work']
})
</script>

<template>
  <EmptyState :icon="look[0]" :title="look[1]" :text="failure.message">
    <NButton v-if="look[0] === KeyRound" type="primary" @click="runCommand('connect')"
      >Enter an API key</NButton
    >
    <NButton v-else @click="emit('retry')">Try again</NButton>
  </EmptyState>
</template>
