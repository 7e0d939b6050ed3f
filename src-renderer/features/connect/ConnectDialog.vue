<script setup lang="ts">
import { NButton } from 'naive-ui'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { useConnectForm } from './connect-form'
import ConnectFields from './ConnectFields.vue'

const emit = defineEmits<{ close: [] }>()
const form = useConnectForm()

async function connect(): Promise<void> {
  if (await form.submit()) emit('close')
}
</script>

<template>
  <AppDialog title="Connect your account" @close="emit('close')" @submit="connect">
    <ConnectFields v-model:api-key="form.key" v-model:address="form.address" :problem="form.problem" />
    <template #actions>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton type="primary" attr-type="submit" :loading="form.checking" :disabled="!form.key.trim()"
        >Connect</NButton
      >
    </template>
  </AppDialog>
</template>
